import { billedCommands } from '@/e2e/bridge/bridge';
import { playerId } from '@/lib/player/cookie';
import { puzzleOf, TODAY } from '../support/play';
import { playerAt } from '../support/players';
import { startSite } from '../support/site';
import { expect, test } from './fixtures';

const words = puzzleOf(TODAY).answers.map(({ key }) => key);

test("two instances serve one player's alternating requests", async ({ sites }) => {
  const player = playerAt(sites[0]);
  for (const [turn, palavra] of words.slice(0, 6).entries()) {
    const page = await player.open('/soletra');
    expect(page.text).toContain(`Palavras encontradas: ${turn}/`);
    player.origin = sites[(turn + 1) % 2].url;
    await player.press(page, 'Enviar', { palavra });
  }
});

test('20 words sent at once to two instances all count, once each', async ({ sites }) => {
  const players = sites.map(playerAt);
  const page = await players[0].open('/soletra');
  const replies = await Promise.all(
    words.slice(0, 20).map((palavra, n) => players[n % 2].press(page, 'Enviar', { palavra })),
  );
  expect(replies.map(({ path }) => path)).toEqual(Array(20).fill('/soletra?aviso=found'));
  expect((await players[1].open('/soletra')).text).toContain('Palavras encontradas: 20/');
});

test('a visitor costs no round trip, a page one, and a move three and seven commands', async ({
  sites,
  bridge,
}) => {
  async function cost(work: () => Promise<unknown>) {
    const [trips, billed] = [bridge.roundTrips, await billedCommands(bridge)];
    await work();
    return [bridge.roundTrips - trips, (await billedCommands(bridge)) - billed];
  }
  const player = playerAt(sites[0]);
  for (const path of ['/', '/soletra']) expect(await cost(() => player.open(path))).toEqual([0, 0]);
  const page = await player.press(await player.open('/soletra'), 'Enviar', { palavra: words[0] });
  for (const path of ['/', '/soletra']) expect(await cost(() => player.open(path))).toEqual([1, 1]);
  expect(await cost(() => player.press(page, 'Enviar', { palavra: words[1] }))).toEqual([3, 7]);
  expect(await cost(() => player.press(page, 'Enviar', { palavra: words[1] }))).toEqual([2, 2]);
});

test("a move renews all that a player owns for 400 days, under the cookie's hash", async ({
  sites,
  bridge,
}) => {
  const player = playerAt(sites[0]);
  const page = await player.press(await player.open('/soletra'), 'Enviar', { palavra: words[0] });
  const key = `player:${playerId(player.cookie.split('=')[1])}`;
  expect(await bridge.redis.send(['EXPIRE', key, '60'])).toBe(1);
  await player.press(page, 'Enviar', { palavra: words[1] });
  expect(await bridge.redis.send(['TTL', key])).toBeGreaterThanOrEqual(400 * 86_400);
});

test('the health route follows the store', async ({ sites, bridge, request }) => {
  expect(await (await request.get(`${sites[0].url}/api/health`)).json()).toMatchObject({ ok: true });
  bridge.fault = () => 'down';
  expect((await request.get(`${sites[0].url}/api/health`)).status()).toBe(503);
});

for (const [env, missing] of [
  [{ KV_REST_API_URL: 'http://127.0.0.1:1' }, 'KV_REST_API_TOKEN'],
  [{ VERCEL: '1' }, 'KV_REST_API_URL e KV_REST_API_TOKEN'],
] as const) {
  test(`with only ${Object.keys(env)} the site names what is missing`, async () => {
    const site = await startSite({ env });
    try {
      expect((await playerAt(site).open('/soletra')).text).toContain(`Falta definir ${missing}.`);
    } finally {
      await site.stop();
    }
  });
}
