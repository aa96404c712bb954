import type { Page } from '@playwright/test';
import { button, hydrated, puzzleOf, TODAY, wordField } from './support/play';
import { expect, test } from './support/test';

const { letters } = puzzleOf(TODAY);
const [centre, other] = letters;

const key = (page: Page, letter: string) => page.locator(`button[name=letra][value=${letter}]`);

async function fingerOn(page: Page, letter: string, id = 0) {
  const { x, y, width, height } = await key(page, letter).boundingBox();
  return { x: x + width / 2, y: y + height / 2, id };
}

/** Each step names the fingers that land, move or lift. */
async function touch(page: Page, ...steps) {
  const session = await page.context().newCDPSession(page);
  for (const [type, ...touchPoints] of steps)
    await session.send('Input.dispatchTouchEvent', { type, touchPoints });
}

for (const when of ['before', 'after']) {
  test.describe(`${when} React arrives`, () => {
    test.beforeEach(async ({ page }) => {
      if (when === 'before') await page.route('**/_next/static/**', () => {});
      await page.goto('/soletra', { waitUntil: 'commit' });
      await (when === 'before' ? button(page, 'Dicas').waitFor() : hydrated(page));
    });

    test('two thumbs that overlap type both letters, once each', async ({ page }) => {
      const [left, right] = [await fingerOn(page, centre), await fingerOn(page, other, 1)];
      await touch(page, ['touchStart', left], ['touchStart', left, right], ['touchEnd', left], ['touchEnd']);
      await key(page, other).tap();
      await key(page, other).tap();
      await expect(wordField(page)).toHaveValue(centre + other.repeat(3));
    });

    test('a finger that slides away or scrolls types nothing, and one that trembles does', async ({
      page,
    }) => {
      const from = await fingerOn(page, centre);
      const lower = (by) => ({ ...from, y: from.y + by });
      await touch(page, ['touchStart', from], ['touchMove', lower(60)], ['touchEnd']);
      await touch(page, ['touchStart', from], ['touchMove', lower(60)], ['touchMove', from], ['touchEnd']);
      await touch(page, ['touchStart', from], ['touchCancel']);
      await touch(page, ['touchStart', from], ['touchMove', lower(4)], ['touchEnd']);
      await key(page, other).tap();
      await expect(wordField(page)).toHaveValue(centre + other);
    });

    test("a key sinks under the finger, and closes the phone's keyboard", async ({ page }) => {
      const sunk = await key(page, centre).evaluateHandle((cell) => {
        const seen = { hasMoved: false };
        const watch = () => {
          seen.hasMoved ||= getComputedStyle(cell).transform !== 'none';
          requestAnimationFrame(watch);
        };
        watch();
        return seen;
      });
      await wordField(page).tap();
      await expect(wordField(page)).toBeFocused();
      await key(page, centre).tap();
      await expect(wordField(page)).toHaveValue(centre);
      await expect(wordField(page)).not.toBeFocused();
      await expect.poll(() => sunk.jsonValue()).toEqual({ hasMoved: true });
    });
  });
}

test('Next lets go of the thread between loading and hydrating, and the dictionary comes once', async ({
  page,
}) => {
  const dictionaries = [];
  page.on('request', (request) => request.url().endsWith('/extras') && dictionaries.push(request));
  await page.goto('/soletra', { waitUntil: 'networkidle' });
  await hydrated(page);
  // Next adds a queued script to the head, and then waits for a timer.
  await expect(page.locator('head > script:not([src]):empty')).toHaveCount(1);
  expect(dictionaries).toHaveLength(1);
});
