import type { Page } from '@playwright/test';
import { button, hydrated, link, puzzleOf, TODAY, wordField } from './support/play';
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
      await (when === 'before' ? button(page, 'Pista').waitFor() : hydrated(page));
    });

    for (const drift of [0, 1, 5])
      test(`two thumbs that overlap and drift ${drift} px type both letters, once each`, async ({ page }) => {
        const [left, right] = [await fingerOn(page, centre), await fingerOn(page, other, 1)];
        const drifted = { ...right, x: right.x + drift };
        await touch(
          page,
          ['touchStart', left],
          ['touchStart', left, right],
          ['touchMove', left, drifted],
          ['touchEnd', left],
          ['touchEnd'],
        );
        await key(page, other).tap();
        await key(page, other).tap();
        await expect(wordField(page)).toHaveValue(centre + other.repeat(3));
      });

    test('a pinch types nothing, though one finger keeps still', async ({ page }) => {
      const [left, right] = [await fingerOn(page, centre), await fingerOn(page, other, 1)];
      const spread = [20, 50, 90].map((by) => ['touchMove', left, { ...right, y: right.y - by }]);
      await touch(page, ['touchStart', left], ['touchStart', left, right], ...spread, ['touchEnd']);
      await key(page, other).press('Space');
      await expect(wordField(page)).toHaveValue(other);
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

    for (const reducedMotion of ['no-preference', 'reduce'] as const)
      test(`with motion at "${reducedMotion}", a key answers the finger and closes the keyboard`, async ({
        page,
      }) => {
        await page.emulateMedia({ reducedMotion });
        const animated = await key(page, centre).evaluateHandle((cell) => {
          const counts = [];
          const count = () =>
            counts.push(cell.getAnimations().filter((one) => !(one instanceof CSSTransition)).length);
          addEventListener('touchend', ({ target }) => target === cell && count(), true);
          return counts;
        });
        await wordField(page).tap();
        await expect(wordField(page)).toBeFocused();
        await key(page, centre).tap();
        await expect(wordField(page)).toHaveValue(centre);
        await expect(wordField(page)).not.toBeFocused();
        expect(await animated.jsonValue()).toEqual([reducedMotion === 'reduce' ? 0 : 1]);
      });
  });
}

test('a double tap does not cross between the board and the list', async ({ page }) => {
  await page.goto('/soletra');
  await hydrated(page);
  // The guard is an animation, and a busy machine's double tap is slow.
  const session = await page.context().newCDPSession(page);
  await session.send('Animation.setPlaybackRate', { playbackRate: 0.25 });
  async function doubleTap(target, position?) {
    await target.hover({ position });
    const box = await target.boundingBox();
    const finger = { x: box.x + (position?.x ?? box.width / 2), y: box.y + box.height / 2 };
    await touch(page, ['touchStart', finger], ['touchEnd'], ['touchStart', finger], ['touchEnd']);
  }
  for (const position of [undefined, { x: 30, y: 24 }]) {
    await doubleTap(button(page, '2 Palavras'));
    await doubleTap(link(page, 'Voltar ao jogo'), position);
    await button(page, 'Pista').hover();
    await expect(page).toHaveURL(`/soletra?dia=${TODAY}`);
  }
});

test("a letter tapped between any two of the page's scripts is kept", async ({ page }) => {
  const held = [];
  let isHolding = true;
  await page.route('**/_next/static/**/*.js', (route) => (isHolding ? held.push(route) : route.continue()));
  await page.goto('/soletra', { waitUntil: 'commit' });
  await expect.poll(() => held.length).toBeGreaterThan(1);
  for (const script of held) {
    await script.continue();
    await key(page, centre).tap();
  }
  isHolding = false;
  await hydrated(page);
  await key(page, other).tap();
  await expect(wordField(page)).toHaveValue(centre.repeat(held.length) + other);
});

test('the dictionary comes once', async ({ page }) => {
  const dictionaries = [];
  page.on('request', (request) => request.url().endsWith('/extras') && dictionaries.push(request));
  await page.goto('/soletra', { waitUntil: 'networkidle' });
  await hydrated(page);
  expect(dictionaries).toHaveLength(1);
});
