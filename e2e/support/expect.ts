import { expect as inBrowser, type Page } from '@playwright/test';
import { HttpAssertions } from '../http-phone/assertions';
import { Finder } from '../http-phone/locator';

/** Playwright's `expect`, which also takes the pages and locators of a phone over HTTP. */
export const expect: typeof inBrowser = new Proxy(inBrowser, {
  apply: (_, __, [subject, message]) =>
    subject instanceof Finder ? new HttpAssertions(subject, message) : inBrowser(subject, message),
});

/** Whether a real browser draws this page. Over HTTP there is no layout, style or script to check. */
export const isDrawn = (page: Page): boolean => !(page instanceof Finder);
