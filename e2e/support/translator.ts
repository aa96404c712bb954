import type { Page } from '@playwright/test';

/** How a translator swaps a text node for its own: in one step, or in two. */
export type Swap = 'replace' | 'insert-and-remove';

/** Imitates Chromium's translator from now on: each text, and each that comes later, becomes capitals in two `<font>`s. */
export function translate(page: Page, swap: Swap = 'replace'): Promise<void> {
  return page.evaluate((how) => {
    function translateAll(): void {
      const walker = document.createTreeWalker(document.body, NodeFilter.SHOW_TEXT);
      const texts: Text[] = [];
      while (walker.nextNode()) texts.push(walker.currentNode as Text);
      for (const text of texts) {
        if (!text.parentElement?.translate || text.parentElement.closest('font, script, style, textarea'))
          continue;
        const font = document.createElement('font');
        font.appendChild(document.createElement('font')).append(text.data.toUpperCase());
        if (how === 'replace') text.replaceWith(font);
        else {
          text.before(font);
          text.remove();
        }
      }
    }
    translateAll();
    new MutationObserver(translateAll).observe(document.body, { childList: true, subtree: true });
  }, swap);
}
