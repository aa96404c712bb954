import { readFileSync } from 'node:fs';
import { puzzleOf, TODAY } from '../support/play';
import { playerAt } from '../support/players';
import { expect, test } from './fixtures';

const words = puzzleOf(TODAY).answers.map(({ key }) => key);

test('beside 30 requests for different pictures, no move fails', async ({ sites: [site], bridge }) => {
  test.slow();
  const sharer = playerAt(site);
  const board = await sharer.open('/soletra');
  const pictures = [];
  for (const palavra of words.slice(0, 30)) {
    await sharer.press(board, 'Enviar', { palavra });
    const { html } = await sharer.open('/soletra?ver=compartilhar');
    pictures.push(`/previa/${/\/r\/(\w+)/.exec(html)[1]}`);
  }
  expect(new Set(pictures).size).toBe(30);
  bridge.replica.catchUp();

  const drawn = Promise.all(pictures.map(async (path) => (await fetch(site.url + path)).status));
  const player = playerAt(site);
  let page = await player.open('/soletra');
  for (const palavra of words.slice(0, 6)) page = await player.press(page, 'Enviar', { palavra });
  expect(page.text).toContain('Palavras encontradas: 6/');
  expect(await drawn).toEqual(Array(30).fill(200));
});

test('a fixed poster is the one made at build time, and a CDN may keep it but not a refusal', async ({
  sites: [site],
}) => {
  const built = Object.values(JSON.parse(readFileSync('content/generated/posters.json', 'utf8')));
  for (const name of ['varanda', 'soletra', 'turma', 'desafio', 'blackjack', 'mesa-trinta-e-um']) {
    const picture = await fetch(`${site.url}/previa/${name}`);
    expect(picture.headers.get('cache-control')).toMatch(/^public, .*s-maxage=\d+/);
    expect(built.includes(Buffer.from(await picture.arrayBuffer()).toString('base64')), name).toBe(true);
  }
  const head = await fetch(`${site.url}/previa/varanda`, { method: 'HEAD' });
  expect([head.status, head.headers.get('content-type')]).toEqual([200, 'image/png']);
  const missing = await fetch(`${site.url}/previa/nada`);
  expect([missing.status, missing.headers.get('cache-control')]).toEqual([404, 'no-store']);
});
