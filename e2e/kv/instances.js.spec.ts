import { billedCommands } from '@/e2e/bridge/bridge';
import { playerId } from '@/lib/player/cookie';
import { keyOver } from '../support/key-steps';
import { button, find, hydrated, puzzleOf, TODAY } from '../support/play';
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
  // The last word may be the other device's, which the replica has yet to show.
  await expect
    .poll(async () => (await players[1].open('/soletra')).text)
    .toContain('Palavras encontradas: 20/');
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

test('the page after a move shows it on the other instance, however far the replica lags', async ({
  sites,
  bridge,
}) => {
  bridge.replica.lagMs = 60_000;
  const player = playerAt(sites[0]);
  let page = await player.open('/soletra');
  for (const [turn, palavra] of words.slice(0, 4).entries()) {
    await player.request(page.path, { method: 'POST', body: page.form('Enviar', { palavra }) });
    player.origin = sites[(turn + 1) % 2].url;
    page = await player.open('/soletra');
    expect(page.text).toContain(`Palavras encontradas: ${turn + 1}/`);
  }
  expect(bridge.globalLocks).toBe(0);
});

test('a new phone takes a key at once, and stays its player without the brief cookie', async ({
  sites,
  bridge,
}) => {
  bridge.replica.lagMs = 60_000;
  const [old, fresh] = sites.map(playerAt);
  await old.press(await old.open('/soletra'), 'Enviar', { palavra: words[0] });
  const chave = await keyOver(old);
  expect((await fresh.press(await fresh.open('/entrar'), 'Entrar', { chave })).path).toBe('/?aviso=entrou');
  for (const [turn, { cookie }] of [old, fresh].entries()) {
    const later = Object.assign(playerAt(sites[0]), { cookie });
    const page = await later.press(await later.open('/soletra'), 'Enviar', { palavra: words[turn + 1] });
    expect(page.text).toContain(`Palavras encontradas: ${turn + 2}/`);
  }
});

test('the page after a word or a move sent by script shows it too', async ({ sites, bridge, page }) => {
  bridge.replica.lagMs = 60_000;
  await page.goto(`${sites[0].url}/soletra`);
  await hydrated(page);
  const saved = page.waitForResponse('**/api/soletra/palavras');
  await find(page, puzzleOf(TODAY).answers[0]);
  await saved;
  expect(await (await page.request.get(`${sites[1].url}/soletra`)).text()).toMatch(
    /Palavras encontradas: (<[^>]+>)*1/,
  );
  await page.goto(`${sites[1].url}/trinta-e-um`);
  await hydrated(page);
  await button(page, 'Jogar').click();
  await expect(button(page, 'Manter')).toBeVisible();
});

test('after the store is emptied, every instance signs with the secret that is stored', async ({
  sites,
  bridge,
}) => {
  async function sharedOn(site) {
    const player = playerAt(site);
    await player.press(await player.open('/soletra'), 'Enviar', { palavra: words[0] });
    return /\/r\/\w+/.exec((await player.open('/soletra?ver=compartilhar')).html)[0];
  }
  const before = await sharedOn(sites[0]);
  await bridge.redis.send(['FLUSHALL']);
  bridge.replica.catchUp();
  const [one, other] = [await sharedOn(sites[1]), await sharedOn(sites[0])];
  expect([one === other, one === before]).toEqual([true, false]);
  bridge.replica.catchUp();
  for (const site of sites) expect((await playerAt(site).open(one)).text).toContain('Jogar este Soletra');
});
