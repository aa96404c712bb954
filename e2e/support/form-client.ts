import { type HTMLElement, parse } from 'node-html-parser';

/** A page as a browser without JavaScript holds it. */
export class FormPage {
  private parsed?: HTMLElement;

  constructor(
    readonly status: number,
    readonly path: string,
    readonly html: string,
  ) {}

  private get root(): HTMLElement {
    this.parsed ??= parse(this.html, { blockTextElements: { script: false, style: false } });
    return this.parsed;
  }

  get text(): string {
    return (this.root.querySelector('body') ?? this.root).textContent;
  }

  private button(label: string | RegExp): HTMLElement | undefined {
    const matches = (text: string): boolean =>
      typeof label === 'string' ? text === label : label.test(text);
    // A button that is a card has its move's name in a label.
    const namesOf = (button: HTMLElement): string[] => [
      button.textContent.trim(),
      button.getAttribute('aria-label') ?? '',
    ];
    return this.root
      .querySelectorAll('button')
      .find((button) => !button.hasAttribute('disabled') && namesOf(button).some(matches));
  }

  has(label: string | RegExp): boolean {
    return this.button(label) !== undefined;
  }

  /** What pressing a button would post. */
  form(label: string | RegExp, typed: Record<string, string> = {}): FormData {
    const button = this.button(label);
    const form = button?.closest('form');
    if (!button || !form) throw new Error(`No button ${label} on ${this.path}: ${this.text}`);
    const data = new FormData();
    for (const control of [...form.querySelectorAll('input'), button]) {
      const { name, value = '', type = '' } = control.attributes;
      const isSent = /radio|checkbox/.test(type) ? control.hasAttribute('checked') : type !== 'file';
      if (name && isSent) data.append(name, value);
    }
    for (const [name, value] of Object.entries(typed)) data.set(name, value);
    return data;
  }
}

/** A player without a browser: cookies, plain GETs and form posts. */
export class FormClient {
  cookie = '';
  /** Every cookie but the current player's, by name. */
  private readonly others = new Map<string, string>();

  constructor(
    public origin: string,
    readonly headers: Record<string, string> = {},
  ) {}

  async request(path: string, init: RequestInit = {}): Promise<Response> {
    const response = await fetch(this.origin + path, {
      redirect: 'manual',
      signal: AbortSignal.timeout(30_000),
      ...init,
      headers: {
        origin: this.origin,
        cookie: [this.cookie, ...this.others.values()].filter(Boolean).join('; '),
        ...this.headers,
        ...init.headers,
      },
    });
    for (const [pair = ''] of response.headers.getSetCookie().map((line) => line.split(';')))
      if (/^(varanda|painel)=/.test(pair)) this.cookie = pair;
      else if (pair.endsWith('=')) this.others.delete(pair.slice(0, -1));
      else this.others.set(pair.slice(0, pair.indexOf('=')), pair);
    return response;
  }

  /** Requests a page and follows its redirects. */
  async open(path: string, init?: RequestInit): Promise<FormPage> {
    const response = await this.request(path, init);
    const html = await response.text();
    const location = response.headers.get('location');
    return location
      ? this.open(location.replace(this.origin, ''))
      : new FormPage(response.status, path, html);
  }

  press(page: FormPage, label: string | RegExp, typed?: Record<string, string>): Promise<FormPage> {
    return this.open(page.path, { method: 'POST', body: page.form(label, typed) });
  }
}
