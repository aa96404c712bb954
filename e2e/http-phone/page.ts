import { writeFileSync } from 'node:fs';
import { type APIRequestContext, type APIResponse, test } from '@playwright/test';
import { type HTMLElement, parse } from 'node-html-parser';
import type { HttpContext } from './context';
import { formData, textOf } from './html';
import { Finder } from './locator';

type Download = { path(): Promise<string> };
type Visit = { multipart?: FormData; isAbandoned?: boolean };

/** The part of Playwright's `Page` that needs neither script nor layout. Each step ends with its page loaded. */
export class HttpPage extends Finder {
  readonly page = this;
  readonly description = 'page';
  private history: string[] = [];
  private html = '';
  private root = parse('');
  private onDownload?: (download: Download) => void;

  constructor(private readonly phone: HttpContext) {
    super();
  }

  elements = (): HTMLElement[] => [this.root];
  context = (): HttpContext => this.phone;
  url = (): string => this.history.at(-1) ?? 'about:blank';
  content = async (): Promise<string> => this.html;
  waitForLoadState = async (): Promise<void> => {};

  get request(): APIRequestContext {
    return this.phone.request;
  }

  /** Where the page is and what it says, for the message of a failure. */
  summary(): string {
    return `on ${this.url()}, which reads: ${textOf(this.root.querySelector('body') ?? this.root)}`;
  }

  goto = (address: string): Promise<APIResponse> => this.visit(new URL(address, this.phone.baseURL));
  reload = (): Promise<APIResponse> => this.goto(this.history.pop() ?? '');

  goBack(): Promise<APIResponse> {
    this.history.pop();
    return this.reload();
  }

  waitForEvent(event: string): Promise<Download> {
    if (event !== 'download') throw new Error(`Without a browser there is no ${event} event.`);
    return new Promise((resolve) => {
      this.onDownload = resolve;
    });
  }

  /** Does what a tap on `element` does: follows a link, sends a form or opens a `<details>`. */
  async activate(element: HTMLElement, { isAbandoned }: Visit = {}): Promise<void> {
    const control = element.closest('a[href], button, summary');
    const form = control?.closest('form');
    const addressIn = (holder: HTMLElement, name: string): URL =>
      new URL(holder.getAttribute(name) ?? '', this.url());
    if (control?.tagName === 'A') await this.visit(addressIn(control, 'href'), { isAbandoned });
    else if (control?.tagName === 'SUMMARY') {
      const details = control.parentNode;
      if (details?.hasAttribute('open')) details.removeAttribute('open');
      else details?.setAttribute('open', '');
    } else if (control && form && control.getAttribute('type') !== 'button') {
      const address = control.hasAttribute('formaction')
        ? addressIn(control, 'formaction')
        : addressIn(form, 'action');
      const method = control.getAttribute('formmethod') ?? form.getAttribute('method');
      const fields = formData(form, control);
      const isPost = method?.toUpperCase() === 'POST';
      if (!isPost)
        address.search = new URLSearchParams([...fields].map((pair) => pair.map(String))).toString();
      await this.visit(address, { multipart: isPost ? fields : undefined, isAbandoned });
    } else throw new Error(`Without script, a tap does nothing on ${element.outerHTML}`);
  }

  private async visit(address: URL, { multipart, isAbandoned }: Visit = {}): Promise<APIResponse> {
    const response = await this.request.fetch(address.href, {
      method: multipart ? 'POST' : 'GET',
      multipart,
      headers: { accept: 'text/html', ...this.phone.headers, ...(multipart && { origin: address.origin }) },
    });
    if (isAbandoned) return response;
    if (response.headers()['content-disposition']?.startsWith('attachment')) {
      const path = test.info().outputPath('download');
      writeFileSync(path, await response.body());
      this.onDownload?.({ path: async () => path });
      return response;
    }
    this.history.push(response.url());
    this.html = await response.text();
    // The text of scripts and styles is dropped. What is inside <noscript> is parsed, as it is without script.
    this.root = parse(this.html, { blockTextElements: { script: false, style: false } });
    return response;
  }
}
