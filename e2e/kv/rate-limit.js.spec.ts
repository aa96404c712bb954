import { deriveToken, randomToken } from '@/lib/bytes';
import { playerAt } from '../support/players';
import { startSite } from '../support/site';
import { expect, test } from './fixtures';

const HOURLY_LIMITS = { player: 2000, table: 500, puzzle: 500 };
const LIMITED = 'chegou ao limite';

test('creations are limited across instances, whatever a client claims, and play goes on', async ({
  sites,
  bridge,
}) => {
  const counters = async () => (await bridge.redis.send(['KEYS', 'limit:*'])) as string[];
  const forgetCounters = async () => bridge.redis.send(['DEL', 'none', ...(await counters())]);
  // An earlier test's browser may have come from the other loopback address.
  await forgetCounters();
  const regular = playerAt(sites[0]);
  const creations = [
    ['/trinta-e-um', 'Jogar', {}],
    ['/blackjack', 'Jogar com amigos', {}],
    ['/soletra/criar', 'Criar', { texto: 'ndesaxr' }],
  ] as const;
  for (const [path, label, typed] of creations) await regular.press(await regular.open(path), label, typed);
  expect(await counters()).toHaveLength(3);
  for (const key of await counters())
    await bridge.redis.send(['SET', key, `${HOURLY_LIMITS[key.split(':')[1]] - 1}`, 'KEEPTTL']);

  const unlimited = await startSite({ env: { ...bridge.env, RATE_LIMIT: 'off' } });
  try {
    for (const [path, label, typed] of creations) {
      const create = async (player) => (await player.press(await player.open(path), label, typed)).text;
      const creator = (site, headers?) =>
        Object.assign(playerAt(site, headers), {
          cookie: label === 'Jogar' ? `varanda=${randomToken()}` : regular.cookie,
        });
      const claims = {
        'x-forwarded-for': '192.0.2.9',
        'x-real-ip': '192.0.2.9',
        'x-varanda-peer': '192.0.2.9',
      };
      expect(await create(creator(sites[0]))).not.toContain(LIMITED);
      expect(await create(creator(sites[1], claims))).toContain(LIMITED);
      expect(await create(creator(unlimited))).not.toContain(LIMITED);
    }
    expect((await regular.press(await regular.open('/trinta-e-um'), 'Manter')).has('Nova rodada')).toBe(true);
  } finally {
    await unlimited.stop();
    await forgetCounters();
  }
});

test("a creation counts against the socket's own address", async ({ sites, bridge }) => {
  const player = playerAt({ url: `http://127.0.0.1:${sites[0].port}` }, { 'x-varanda-peer': '192.0.2.9' });
  await player.press(await player.open('/trinta-e-um'), 'Jogar');
  const { data: secret } = JSON.parse((await bridge.redis.send(['HGET', 'site', 'secret'])) as string);
  expect(await bridge.redis.send(['EXISTS', `limit:player:${deriveToken(secret, '127.0.0.1')}`])).toBe(1);
});
