import type { Page } from '@playwright/test';
import { decide, decideAny, endMatch, offers, winner } from './support/cards';
import { button, expectFitsScreen, link, sharedMessage } from './support/play';
import { expect, expectAccessible, IN_BROWSER, LAYOUT, test } from './support/test';

const CARD = '(?:[2-9AJQK]|10)[♠♥♦♣]';
const hands = (page: Page) => page.getByRole('list', { name: 'Mãos' }).getByRole('listitem');

async function setUp(page: Page, kinds: string[], names: string[] = []) {
  await page.goto('/trinta-e-um/jogadores');
  await page.getByLabel('Quantos jogadores?').selectOption(String(kinds.length));
  for (const [place, kind] of kinds.entries()) {
    await page.getByLabel(`Tipo do jogador ${place + 1}`, { exact: true }).selectOption(kind);
    await page.getByLabel(`Nome do jogador ${place + 1}`, { exact: true }).fill(names[place] ?? '');
  }
  await decide(page, 'Começar');
}

test('Jogar starts at once against bots, with a hint', IN_BROWSER, async ({ page }) => {
  await page.goto('/trinta-e-um');
  await expectFitsScreen(page);
  await decide(page, 'Jogar');
  await expect(button(page, /^Trocar/)).toHaveCount(3);
  await expectAccessible(page);
  await button(page, 'Dica').click();
  await expect(page.locator('data[data-best]')).toHaveCount(1);
  await expectFitsScreen(page);
  await decide(page, /^Trocar/);
  await expect(hands(page)).toHaveCount(4);
  await expect(hands(page).first()).toContainText(
    new RegExp(`${CARD} ${CARD} ${CARD} \\d+\\s*trocou ${CARD} por ${CARD}`),
    {
      useInnerText: false,
    },
  );
  await expectAccessible(page);
});

test('ten seats, people and bots, play to the final table', async ({ page, newPhone }) => {
  const people = ['<b>Ana</b>', 'Maria Eduarda Santos', '李小龍'];
  const kinds = ['forte', 'pessoa', 'facil', 'forte', 'pessoa', 'facil', 'forte', 'forte', 'facil', 'pessoa'];
  await setUp(page, kinds, ['', people[0], '', '', people[1], '', '', '', '', people[2]]);
  for (const round of [1, 2]) {
    for (const name of people) {
      await expect(page.getByRole('heading', { name: `Vez de ${name}` })).toBeVisible();
      expect(await page.locator('main').textContent()).not.toMatch(new RegExp(CARD));
      await decide(page, 'Ver minhas cartas');
      await expect(page.locator('.card')).toHaveCount(3);
      await expectFitsScreen(page);
      await decide(page, round === 1 ? 'Manter' : /^Trocar/);
      if (round === 1) continue;
      await expect(page.getByText(/^Você trocou/)).toBeVisible();
      await decide(page, /^(Esconder e passar|Ver o resultado)$/);
    }
    await expect(hands(page)).toHaveCount(10);
    await expectFitsScreen(page);
    await (round === 1 ? decide(page, 'Nova rodada') : endMatch(page));
  }
  await expect(winner(page)).toBeVisible();
  const rows = [];
  for (const row of await page.locator('tbody tr').all())
    rows.push((await row.locator('td').allTextContents()).map((cell) => Number(cell) || 0));
  expect(rows).toHaveLength(10);
  for (const [total, first, second] of rows) expect(total).toBe(first + second);
  await expectAccessible(page);

  const stranger = await newPhone();
  await stranger.goto((await sharedMessage(page)).address);
  await expect(stranger.getByRole('heading', { name: `${rows[0][0]} pontos` })).toBeVisible();
  await decide(page, 'Revanche');
  await expect(page.getByText('0 pts')).toHaveCount(10);
});

test('a race against the characters ends at its target, and the rematch starts level', async ({ page }) => {
  await page.goto('/trinta-e-um');
  await decide(page, 'Jogar');
  await expect(page.locator('.ring bdi')).toHaveText(['Você', 'Robô Onça', 'Robô Coruja', 'Robô Jacaré']);
  for (const name of ['Manter', 'Nova rodada', 'Manter']) await decide(page, name);
  await link(page, 'Placar').click();
  // The first round's hands stand beside the first round's points.
  const points = await hands(page).locator('.after-turning').allTextContents();
  expect(points.sort().at(-1)).toBe('2 pts');
  expect(points.filter((text) => text === '2 pts')).toHaveLength(
    await page.locator('.showdown .marked').count(),
  );
  await link(page, 'Voltar à mesa').click();
  await expect(button(page, 'Nova rodada')).toBeVisible();
  while (await decideAny(page, ['Manter', 'Nova rodada']));
  await expect(winner(page)).toBeVisible();
  await expect(page.getByText(/^Com 10 pontos/)).toBeVisible();
  await decide(page, 'Revanche');
  await expect(page.getByText('0 pts')).toHaveCount(4);
});

test('a table of bots alone goes straight to the showdown', async ({ page }) => {
  await setUp(page, ['facil', 'forte']);
  await expect(hands(page)).toHaveCount(2);
  await decide(page, 'Nova rodada');
  await link(page, 'Placar').click();
  await expect(page.getByRole('columnheader')).toHaveText(['Jogador', 'Total', '1ª', '2ª']);
  expect(await offers(page, 'Manter')).toBe(false);
});

test('the calculator marks the best move', async ({ page }) => {
  for (const [query, best] of [
    ['mao=A,A,10&jogadores=4', 'swap A'],
    ['mao=8,10,10&jogadores=2', 'keep'],
    ['mao=K,8,q&jogadores=4', 'swap 8'],
  ]) {
    await page.goto(`/trinta-e-um/estrategia?${query}`);
    await expect(page.locator('data[data-best]')).toHaveAttribute('value', best);
  }
  await expectAccessible(page);
  await page.goto('/trinta-e-um/estrategia?mao=A,A&jogadores=4');
  await expect(page.getByText('Escreva três cartas')).toBeVisible();
  await page.goto('/trinta-e-um/regras');
  await expectAccessible(page);
});

test(
  'a match is raced to its target and played again, at 320 px and twice the text size',
  LAYOUT,
  async ({ page }) => {
    await page.setViewportSize({ width: 320, height: 640 });
    await page.emulateMedia({ reducedMotion: 'reduce' });
    await page.goto('/trinta-e-um/jogadores');
    await page.getByLabel('Tipo do jogador 2', { exact: true }).selectOption('forte');
    await page.getByLabel('Pontos para vencer').selectOption('4');
    async function press(name: string) {
      const spilled = await page.evaluate(() => {
        document.documentElement.style.fontSize = '200%';
        const boxes = [document.documentElement, ...document.querySelectorAll('.button, .seats > li')];
        return boxes.filter((box) => box.scrollWidth > box.clientWidth + 4).map((box) => box.className);
      });
      expect(spilled).toEqual([]);
      await decide(page, name);
    }
    await press('Começar');
    await expect(page.getByText('Vence quem fizer 4 pontos')).toBeVisible();
    await press('Manter');
    do {
      await press('Nova rodada');
      await expect(page.getByText(/podem? vencer nesta rodada/)).toBeVisible();
      await press('Manter');
    } while (!(await winner(page).count()));
    await expect(button(page, 'Revanche')).toBeInViewport({ ratio: 1 });
    await press('Revanche');
    await expect(page.getByText('Vence quem fizer 4 pontos')).toBeVisible();
  },
);

test('a round fits a phone on its side', LAYOUT, async ({ page }) => {
  await page.setViewportSize({ width: 640, height: 360 });
  await page.goto('/trinta-e-um');
  for (const name of ['Jogar', /^Trocar/]) {
    await decide(page, name);
    await expectFitsScreen(page);
  }
});
