import fc from 'fast-check';
import { afterEach, expect, test, vi } from 'vitest';
import { entered, shownKey } from '@/e2e/support/keys';
import { temporaryDataDir } from '@/e2e/support/temporary-store';
import { FEATURES } from '@/lib/features';
import { deriveToken, randomToken } from '../bytes';
import { openEmbeddedStore } from '../store/embedded';
import { withAccount } from './account';
import { erasePlayer, leaveDevice, renewSecret, signOthersOut } from './devices';
import { confirmVisit, enterWithKey } from './entering';
import { hashOfKey } from './key-index';
import { deriveKey, keyText, readKey } from './key-words';
import { declineKey, lacksKey, replaceKey, viewKey } from './keys';
import { mergePlayers } from './merge';
import { identify, updatePlayer, viewPlayer } from './player';
import { VOCABULARY } from './vocabulary';

const store = await openEmbeddedStore(temporaryDataDir());
const site = { store, features: FEATURES };
const newPlayer = () => ({ ...site, cookie: randomToken() });
const idOf = async (player) => player && (await viewPlayer(player, [])).id;
const HOUR = 3_600_000;
const later = (ms: number) => vi.setSystemTime(Date.now() + ms);

afterEach(() => vi.useRealTimers());

test('the vocabulary and the derivation of keys never change', () => {
  expect(VOCABULARY).toHaveLength(2048);
  expect(deriveToken('vocabulary', VOCABULARY.join())).toMatchInlineSnapshot(`"YiSYkxWsG2BlZhFDH1C3qA"`);
  expect(keyText(deriveKey('secret', 'seed'))).toMatchInlineSnapshot(
    `"serrote-carimbo-cotovelo-niquel-missao"`,
  );
  expect(hashOfKey('secret', deriveKey('secret', 'seed'))).toMatchInlineSnapshot(`"J5pbnEvjVzwTegyDQ8xrGg"`);
});

test('no word begins another, or becomes another when one letter is mistyped', () => {
  const words = VOCABULARY.map((word) => keyText([word])).sort();
  expect(words.filter((word, at) => words[at + 1]?.startsWith(word))).toEqual([]);
  const blanked = words.flatMap((word) =>
    [...word].map((_, at) => `${word.slice(0, at)}*${word.slice(at + 1)}`),
  );
  expect(new Set(blanked).size).toBe(blanked.length);
});

test('case, accents, separators, a link and a message make no difference', () => {
  fc.assert(
    fc.property(fc.string(), (seed) => {
      const key = deriveKey('secret', seed);
      for (const typed of [
        ...[' ', ', ', '.', '\n', '\u00a0', '–', ''].map((separator) => key.join(separator)),
        ` ${key.join('  ').toUpperCase().normalize('NFD')}. `,
        key.map((word, at) => `${at + 1}. ${word}`).join(' '),
        `https://varanda.example/entrar#${keyText(key)}`,
        `[08:15] Ana: Minha chave do Varanda: ${key.join(' ')}`,
        `Minha chave: ${key.join(' ')} Para entrar: https://a.example/entrar#${keyText(key)} Guarde bem.`,
      ])
        expect(readKey(typed)).toEqual(key);
    }),
  );
});

test('what is not a key is told why', () => {
  expect(readKey('abelha barco xuva dado zebra')).toMatchObject({ words: expect.arrayContaining(['xuva']) });
  expect(readKey('abelha barco')).toEqual({ fault: 'count', count: 2 });
  expect(readKey('abelha '.repeat(6))).toEqual({ fault: 'count', count: 6 });
  expect(readKey('a'.repeat(601))).toEqual({ fault: 'too-long' });
});

test('a key is shown again, admits any device, is stored nowhere, and can be replaced', async () => {
  const own = newPlayer();
  const key = await shownKey(own);
  const phone = await entered(site, key);
  expect(await idOf(phone)).toBe(await idOf(own));
  expect(await shownKey(phone)).toEqual(key);
  for await (const entries of store.scan())
    expect(JSON.stringify(entries)).not.toContain(keyText(key.slice(0, 2)));
  await replaceKey(own);
  expect(await entered(site, key)).toBeNull();
  expect(await idOf(await entered(site, await shownKey(phone)))).toBe(await idOf(own));
});

test('a double tap adds one credential, and leaving takes it away', async () => {
  const own = newPlayer();
  const entrance = { key: await shownKey(own), token: randomToken(), isVisit: false };
  const [first, second] = await Promise.all([enterWithKey(site, entrance), enterWithKey(site, entrance)]);
  expect(first).toEqual(second);
  expect((await identify(own)).account.devices).toHaveLength(2);
  await leaveDevice({ ...site, cookie: first.cookie });
  expect((await identify(own)).account.devices).toHaveLength(1);
});

test('after a merge both keys work, until the others are signed out or the player is erased', async () => {
  const [a, b] = [newPlayer(), newPlayer()];
  const keys = [await shownKey(a), await shownKey(b)];
  await mergePlayers(a, b);
  for (const key of keys) expect(await idOf(await entered(site, key))).toBe(await idOf(a));
  await signOthersOut(a);
  for (const key of keys) expect(await entered(site, key)).toBeNull();
  expect(await erasePlayer({ ...b })).toBe('nothing');
  const last = await shownKey(a);
  expect([await erasePlayer({ ...a }), await erasePlayer({ ...a })]).toEqual(['erased', 'erased']);
  expect(await entered(site, last)).toBeNull();
  expect(await erasePlayer(newPlayer())).toBe('nothing');
});

test('a visit needs the key again for anything lasting, and ends after four hours', async () => {
  const own = newPlayer();
  const key = await shownKey(own);
  const visitor = await entered(site, key, true);
  await renewSecret(visitor);
  const powers = async () => [
    (await viewKey(visitor)).key,
    await replaceKey(visitor),
    await signOthersOut(visitor),
    await erasePlayer(visitor),
  ];
  expect(await confirmVisit(visitor, { key: await shownKey(newPlayer()) })).toBe('wrong');
  expect(await powers()).toEqual([null, false, false, 'unconfirmed']);
  expect(await confirmVisit(visitor, { key })).toBe('confirmed');
  expect(await signOthersOut(visitor)).toBe(true);
  expect(await shownKey(visitor)).not.toEqual(key);
  later(3.9 * HOUR);
  expect(await powers()).toEqual([null, false, false, 'unconfirmed']);
  later(0.2 * HOUR);
  expect((await viewPlayer(visitor, [])).wasForgotten).toBe(true);
});

test('wrong keys pause one first word at one address, for a while', async () => {
  const key = await shownKey(newPlayer());
  const neighbour = [VOCABULARY.find((word) => word !== key[0]), ...key.slice(1)];
  const attempt = (words, address = 'school') =>
    enterWithKey(site, { key: words, address, token: 't', isVisit: true });
  for (let tries = 0; tries < 12; tries++) expect(await attempt(key)).toHaveProperty('cookie');
  for (let tries = 0; tries < 10; tries++) expect(await attempt(Array(5).fill(key[0]))).toBe('wrong');
  expect([await attempt(key), await attempt(neighbour)]).toEqual(['paused', 'wrong']);
  expect(await attempt(key, 'home')).toHaveProperty('cookie');
  later(HOUR / 4);
  expect(await attempt(key)).toHaveProperty('cookie');
});

test('moves renew the index once in sixty days, and it outlives the player', async () => {
  const own = newPlayer();
  await shownKey(own);
  const writes = vi.spyOn(store, 'compareAndSet');
  async function echoesOfAMove() {
    await updatePlayer(own, [], (_, { account }) => ({ outcome: null, changes: withAccount(account) }));
    return writes.mock.lastCall[2].echoes ?? [];
  }
  later(59 * 24 * HOUR);
  expect(await echoesOfAMove()).toEqual([]);
  later(2 * 24 * HOUR);
  expect((await echoesOfAMove()).at(-1)).toMatchObject({ fields: {}, ttlSeconds: 461 * 86_400 });
  expect(await echoesOfAMove()).toEqual([]);
  writes.mockRestore();
});

test('a key is offered until it is seen or declined', async () => {
  const players = [newPlayer(), newPlayer(), newPlayer()];
  await Promise.all([shownKey(players[0]), declineKey(players[1])]);
  expect((await Promise.all(players.map((player) => identify(player)))).map(lacksKey)).toEqual([
    false,
    false,
    true,
  ]);
});
