import { faintMarks } from '../screens/faint-marks';
import { openAs } from '../screens/open-as';
import { keepPicture } from '../screens/picture';
import { press } from '../screens/visitor';
import { playerAt } from '../support/players';
import { expect, test } from '../support/test';

test.use({ reducedMotion: 'reduce', viewport: { width: 360, height: 1200 } });

test('words, suits and QR codes stay readable in forced dark mode, whatever the preference', async ({
  page,
  baseURL,
}) => {
  const player = playerAt({ url: baseURL });
  const { path: table } = await press(player, '/trinta-e-um', 'Jogar com amigos');
  const { path: puzzle } = await press(player, '/soletra/criar', 'Criar', { texto: 'ndesaxr\nnada\nserena' });
  for (const game of ['/trinta-e-um', '/batida']) await press(player, game, 'Jogar');
  const session = await page.context().newCDPSession(page);

  for (const path of [
    '/',
    '/soletra',
    `${puzzle}/folha?ver=gabarito`,
    '/trinta-e-um',
    '/trinta-e-um/regras',
    '/batida',
    '/blackjack/estrategia?mesa=cassino',
    table,
  ]) {
    await openAs(page, player, path);
    await page.evaluate(() => document.fonts.ready);
    for (const colorScheme of ['light', 'dark'] as const) {
      await page.emulateMedia({ colorScheme });
      await session.send('Emulation.setAutoDarkModeOverride', { enabled: true });
      // Forced dark mode changes what is painted and not the styles, so only pixels can tell.
      const picture = await page.screenshot();
      await keepPicture(page, `dark ${colorScheme} ${path}`);
      expect
        .soft(await page.evaluate(faintMarks, picture.toString('base64')), `${path}, ${colorScheme}`)
        .toEqual([]);
    }
  }
});
