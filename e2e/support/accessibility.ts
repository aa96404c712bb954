import { AxeBuilder } from '@axe-core/playwright';
import type { Page } from '@playwright/test';
import { expect, isDrawn } from './expect';
import { finishAnimations } from './play';

const AXE_TAGS = ['wcag2a', 'wcag2aa', 'wcag21a', 'wcag21aa', 'wcag22aa', 'best-practice'];

/** The dark scheme changes only colours, so only these rules are run again in it. */
const COLOUR_RULES = ['color-contrast', 'link-in-text-block'];

async function findViolations(page: Page, colorScheme: 'light' | 'dark'): Promise<string[]> {
  await page.emulateMedia({ colorScheme });
  // Contrast measured in the middle of a fade is not what the player is left with.
  await finishAnimations(page);
  // The other mode opens a blank page for each run, in order to reach frames. The site has none.
  const axe = new AxeBuilder({ page }).setLegacyMode().options({ resultTypes: ['violations'] });
  const { violations } = await (colorScheme === 'light'
    ? axe.withTags(AXE_TAGS)
    : axe.withRules(COLOUR_RULES)
  ).analyze();
  return violations.flatMap(({ id, nodes }) =>
    nodes.map((node) => `${id}: ${node.html}\n${node.failureSummary}`),
  );
}

/**
 * In a browser, expects no sideways scrolling, and nothing from axe in light or dark. Axe needs script. It is
 * not run again on workerd, which serves the same pages.
 */
export async function expectAccessible(page: Page): Promise<void> {
  if (!isDrawn(page)) return;
  // A new page can be read before its sheets have arrived.
  await page.waitForLoadState();
  const { overflow, isScripted, wasDark } = await page.evaluate(() => ({
    overflow: document.documentElement.scrollWidth - document.documentElement.clientWidth,
    isScripted: matchMedia('(scripting: enabled)').matches,
    wasDark: matchMedia('(prefers-color-scheme: dark)').matches,
  }));
  expect(overflow, 'pixels of horizontal overflow').toBe(0);
  if (!isScripted || process.env.E2E_SUITE === 'edge') return;

  for (const colorScheme of ['light', 'dark'] as const)
    expect(await findViolations(page, colorScheme), `axe violations in ${colorScheme} mode`).toEqual([]);
  await page.emulateMedia({ colorScheme: wasDark ? 'dark' : 'light' });
}
