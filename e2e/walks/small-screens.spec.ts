import { readdirSync } from 'node:fs';
import { absenceTour, batidaTour, blackjackTour, tableTour, trintaEUmTour } from '../screens/cards-tour';
import { layoutFaults } from '../screens/layout-faults';
import { openAs } from '../screens/open-as';
import { keepPicture } from '../screens/picture';
import { pupilsTour } from '../screens/pupils-tour';
import { siteTour } from '../screens/site-tour';
import { classTour, soletraTour } from '../screens/soletra-tour';
import type { Look } from '../screens/visitor';
import { DEAL_ENV } from '../support/deals';
import { OWNER_ENV } from '../support/owner';
import { button } from '../support/play';
import { playerAt } from '../support/players';
import { startSite } from '../support/site';
import { expect, test } from '../support/test';

const TOURS = [
  siteTour,
  soletraTour,
  classTour,
  pupilsTour,
  blackjackTour,
  trintaEUmTour,
  batidaTour,
  tableTour,
  absenceTour,
];

/** Every page's route, as a pattern. */
const ROUTES = readdirSync('app', { recursive: true, encoding: 'utf8' })
  .map((file) => `/${file.replaceAll('\\', '/')}`)
  .filter((file) => file.endsWith('/page.tsx') && !file.includes('/_'))
  .map((file) => new RegExp(`^${file.replace('/page.tsx', '').replace(/\[\w+\]/g, '[^/]+')}/?$`));

test.use({ reducedMotion: 'reduce' });

test('every screen holds at 320 px, with text at 100% and at 200%', async ({ page }) => {
  test.setTimeout(480_000);
  // A site of its own, because the owner's page shows what all its players did.
  const site = await startSite({ env: { ...OWNER_ENV, ...DEAL_ENV } });
  const [faults, visited]: string[][] = [[], []];
  await page.setViewportSize({ width: 320, height: 568 });

  const look: Look = async (name, player, path, sending) => {
    await openAs(page, player, path);
    if (sending) {
      for (const [field, text] of Object.entries(sending.typed))
        await page.locator(`[name=${field}]`).fill(text);
      await button(page, sending.label).click();
      await expect(page.getByText(sending.shows).first(), name).toBeVisible();
    }
    visited.push(new URL(page.url()).pathname);
    for (const size of ['100%', '200%']) {
      await page.evaluate(async (fontSize) => {
        document.documentElement.style.fontSize = fontSize;
        for (const details of document.querySelectorAll('details:not(.rank)'))
          details.setAttribute('open', '');
        await document.fonts.ready;
      }, size);
      faults.push(...(await page.evaluate(layoutFaults)).map((fault) => `${name}, ${size}: ${fault}`));
      await keepPicture(page, `${size} ${name}`);
    }
  };

  try {
    for (const tour of TOURS) await tour({ look, newPlayer: () => playerAt(site) });
  } finally {
    await site.stop('SIGKILL');
  }
  expect(faults).toEqual([]);
  expect(
    ROUTES.filter((route) => !visited.some((path) => route.test(path))),
    'routes that no tour visits',
  ).toEqual([]);
});

test('on its side a phone shows the hive and Enviar without scrolling', async ({ page, baseURL }) => {
  const player = playerAt({ url: baseURL });
  const { path: custom } = await player.press(await player.open('/soletra/criar'), 'Criar', {
    texto: 'gatosre',
  });
  const past = '/soletra/2026-12-24';
  for (const path of [past, custom]) await player.press(await player.open(path), 'Pista');

  for (const path of ['/soletra', '/soletra?aviso=unlisted&palavra=abcd', past, custom]) {
    await openAs(page, player, path);
    for (const [width, height] of [
      [640, 360],
      [568, 320],
    ]) {
      await page.setViewportSize({ width, height });
      await page.evaluate(() => scrollTo(0, 0));
      await keepPicture(page, `side ${width} ${path}`);
      for (const part of [page.locator('.hive'), button(page, 'Enviar')])
        await expect(part, `${path} at ${width}×${height}`).toBeInViewport({ ratio: 1 });
      expect((await page.locator('.cell-0').boundingBox()).height).toBeGreaterThanOrEqual(44);
      expect(await page.evaluate(layoutFaults)).toEqual([]);
    }
  }
});
