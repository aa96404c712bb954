// Playwright's assertions on pages and locators, for a phone over HTTP. Its page is whole once a step has
// ended, so nothing here waits or tries again.
import { expect } from '@playwright/test';
import { fieldValue, isShown, nameOf, type Text, textOf } from './html';
import { type Finder, HttpLocator } from './locator';

const whole = (text: Text): unknown => (text instanceof RegExp ? expect.stringMatching(text) : text);
const part = (text: Text): unknown => (text instanceof RegExp ? whole(text) : expect.stringContaining(text));
const spaced = (text: Text): Text => (text instanceof RegExp ? text : text.replace(/\s+/g, ' ').trim());

export class HttpAssertions {
  constructor(
    private readonly subject: Finder,
    private readonly message = subject.description,
    private readonly isNegated = false,
  ) {}

  get not(): HttpAssertions {
    return new HttpAssertions(this.subject, this.message, !this.isNegated);
  }

  private get locator(): HttpLocator {
    if (this.subject instanceof HttpLocator) return this.subject;
    throw new Error('This assertion takes a locator.');
  }

  private async check(actual: unknown, expected: unknown): Promise<void> {
    const assertion = expect(actual, `${this.message} ${this.subject.page.summary()}`);
    (this.isNegated ? assertion.not : assertion).toEqual(expected);
  }

  private checkText(expected: Text | Text[], as: (text: Text) => unknown): Promise<void> {
    return Array.isArray(expected)
      ? this.check(this.locator.elements().map(textOf), expected.map(spaced).map(as))
      : this.check(textOf(this.locator.only()), as(spaced(expected)));
  }

  toBeVisible({ visible = true } = {}): Promise<void> {
    return this.check(this.locator.elements().length > 0 && isShown(this.locator.only()), visible);
  }
  toBeHidden = (): Promise<void> => this.toBeVisible({ visible: false });
  toBeEmpty = (): Promise<void> => this.toHaveText('');
  toBeChecked = (): Promise<void> => this.check(this.locator.only().hasAttribute('checked'), true);
  toHaveCount = (count: number): Promise<void> => this.check(this.locator.elements().length, count);
  toHaveText = (text: Text | Text[]): Promise<void> => this.checkText(text, whole);
  toContainText = (text: Text): Promise<void> => this.checkText(text, part);
  toHaveValue = (value: Text): Promise<void> => this.check(fieldValue(this.locator.only()), whole(value));
  toHaveAccessibleName = (name: Text): Promise<void> => this.check(nameOf(this.locator.only()), whole(name));
  toHaveClass = (classes: Text): Promise<void> => this.toHaveAttribute('class', classes);

  toHaveAttribute(name: string, value: Text): Promise<void> {
    return this.check(this.locator.only().getAttribute(name), whole(value));
  }

  toHaveTitle(title: Text): Promise<void> {
    return this.check(textOf(this.subject.locator('head > title').only()), whole(title));
  }

  toHaveURL(address: Text): Promise<void> {
    const url = this.subject.page.url();
    return this.check(url, address instanceof RegExp ? whole(address) : new URL(address, url).href);
  }
}
