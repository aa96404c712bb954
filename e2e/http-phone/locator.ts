import { readFileSync } from 'node:fs';
import { basename } from 'node:path';
import { type HTMLElement, TextNode } from 'node-html-parser';
import {
  chosenFiles,
  fieldValue,
  isShown,
  labelOf,
  matches,
  nameOf,
  optionValue,
  type Text,
  textOf,
  withRole,
} from './html';
import type { HttpPage } from './page';

type Exact = { exact?: boolean };
type Upload = string | { name: string; mimeType: string; buffer: Buffer };

/** The ways to find elements, which a page and a locator share. */
export abstract class Finder {
  abstract readonly page: HttpPage;
  abstract readonly description: string;
  abstract elements(): HTMLElement[];

  private inside(description: string, find: (within: HTMLElement) => HTMLElement[]): HttpLocator {
    return new HttpLocator(this.page, `${this.description} > ${description}`, () => [
      ...new Set(this.elements().flatMap(find)),
    ]);
  }

  /** Takes standard CSS, without Playwright's own pseudo-classes. */
  locator(selector: string, { hasText = '' }: { hasText?: Text } = {}): HttpLocator {
    return this.inside(`${selector} ${hasText}`, (within) =>
      within.querySelectorAll(selector).filter((element) => matches(element.textContent, hasText)),
    );
  }

  getByRole(role: string, { name, exact }: { name?: Text } & Exact = {}): HttpLocator {
    return this.inside(`${role} ${name ?? ''}`, (within) =>
      withRole(within, role).filter((element) => name === undefined || matches(nameOf(element), name, exact)),
    );
  }

  getByLabel(label: Text, { exact }: Exact = {}): HttpLocator {
    return this.inside(`label ${label}`, (within) =>
      within.querySelectorAll('*').filter((element) => matches(labelOf(element) ?? '', label, exact)),
    );
  }

  /** Finds the innermost elements that hold the text. */
  getByText(text: Text, { exact }: Exact = {}): HttpLocator {
    const holds = (element: HTMLElement): boolean => matches(element.textContent, text, exact);
    return this.inside(`text ${text}`, (within) =>
      within.querySelectorAll(':not(head, head *)').filter((one) => holds(one) && !one.children.some(holds)),
    );
  }
}

/** The part of Playwright's `Locator` that needs neither script nor layout. */
export class HttpLocator extends Finder {
  constructor(
    readonly page: HttpPage,
    readonly description: string,
    readonly elements: () => HTMLElement[],
  ) {
    super();
  }

  /** As in Playwright, it is an error to act on a locator that finds several elements. */
  only(): HTMLElement {
    const [element, ...others] = this.elements();
    if (element && others.length === 0) return element;
    throw new Error(`Found ${this.elements().length} of ${this.description} ${this.page.summary()}`);
  }

  private usable(): HTMLElement {
    const element = this.only();
    if (isShown(element) && !element.closest('[disabled]')) return element;
    throw new Error(`${this.description} is hidden or disabled ${this.page.summary()}`);
  }

  private narrowed(description: string, pick: (all: HTMLElement[]) => HTMLElement[]): HttpLocator {
    return new HttpLocator(this.page, `${this.description} (${description})`, () => pick(this.elements()));
  }

  nth(index: number): HttpLocator {
    return this.narrowed(`at ${index}`, (all) => all.filter((element) => element === all.at(index)));
  }
  first = (): HttpLocator => this.nth(0);
  last = (): HttpLocator => this.nth(-1);

  filter({ hasText }: { hasText: Text }): HttpLocator {
    return this.narrowed(`with ${hasText}`, (all) => all.filter((one) => matches(one.textContent, hasText)));
  }

  count = async (): Promise<number> => this.elements().length;
  all = async (): Promise<HttpLocator[]> => this.elements().map((_, index) => this.nth(index));
  isVisible = async (): Promise<boolean> => this.elements().length > 0 && isShown(this.only());
  textContent = async (): Promise<string> => this.only().textContent;
  allTextContents = async (): Promise<string[]> => this.elements().map(({ textContent }) => textContent);
  inputValue = async (): Promise<string> => fieldValue(this.only());
  getAttribute = async (name: string): Promise<string | null> => this.only().getAttribute(name) ?? null;

  async fill(text: string): Promise<void> {
    const field = this.usable();
    const typed = text.slice(0, Number(field.getAttribute('maxlength') ?? text.length));
    if (field.tagName !== 'TEXTAREA') field.setAttribute('value', typed);
    else field.set_content(new TextNode(typed.replaceAll('&', '&amp;')));
  }

  async check(): Promise<void> {
    const field = this.usable();
    const rivals = `[type=radio][name="${field.getAttribute('name')}"]`;
    for (const rival of field.closest('form')?.querySelectorAll(rivals) ?? [])
      rival.removeAttribute('checked');
    field.setAttribute('checked', '');
  }

  async uncheck(): Promise<void> {
    this.usable().removeAttribute('checked');
  }

  async selectOption(valueOrText: string): Promise<void> {
    const options = this.usable().querySelectorAll('option');
    const chosen = options.find((option) => [optionValue(option), textOf(option)].includes(valueOrText));
    if (!chosen) throw new Error(`${this.description} has no option ${valueOrText}.`);
    for (const option of options) option.removeAttribute('selected');
    chosen.setAttribute('selected', '');
  }

  async setInputFiles(file: Upload): Promise<void> {
    chosenFiles.set(
      this.only(),
      typeof file === 'string'
        ? new File([readFileSync(file)], basename(file))
        : new File([new Uint8Array(file.buffer)], file.name, { type: file.mimeType }),
    );
  }

  click = (): Promise<void> => this.page.activate(this.usable());
  tap = this.click;

  /** Sends the form twice, as a double tap does when the first reply is slow. */
  async dblclick(): Promise<void> {
    const element = this.usable();
    await this.page.activate(element, { isAbandoned: true });
    await this.page.activate(element);
  }

  /** Enter in a field presses the first button of its form. */
  async press(key: string): Promise<void> {
    const button = this.usable().closest('form')?.querySelector('button');
    if (key !== 'Enter' || !button) throw new Error(`Without a browser, ${key} does nothing here.`);
    await this.page.activate(button);
  }
}
