import { expect, test } from 'vitest';
import { intercepted, memoryStore } from '@/e2e/support/memory-store';
import { joinInvited } from '@/e2e/support/turma';
import { FEATURES } from '@/lib/features';
import { randomToken } from '../bytes';
import { cardKeys } from '../player/card-players';
import { erasePlayer, signOthersOut } from '../player/devices';
import { enterWithKey } from '../player/entering';
import { ensureKey, replaceKey, viewKey } from '../player/keys';
import { mergePlayers } from '../player/merge';
import { identify } from '../player/player';
import { commandTurma, createTurma } from './commands';
import { TURMAS, takeDownTurma } from './feature';
import { gradebookCsv } from './gradebook';
import { askForPlace } from './hand-over';
import { addPupils, issueCards } from './pupils';
import { readRoster } from './record';
import { cardsIn } from './roster';

const NAMES = ['Ana', 'Bia', 'Caio'];

async function scene(names = NAMES) {
  const site = { store: memoryStore(), features: FEATURES };
  const newPlayer = () => ({ ...site, cookie: randomToken() });
  const teacher = newPlayer();
  const found = (by, hasNoRow = false) =>
    createTurma(by, randomToken(), { title: '6º B', name: 'Prof', hasNoRow });
  const id = (await found(teacher)).state;
  await addPupils(teacher, id, 'first', names);
  const roster = () => readRoster(site.store, id);
  const cards = cardsIn(await roster()).map(({ player }) => player);
  const enter = (key, more = {}) =>
    enterWithKey(site, { key, token: randomToken(), isVisit: false, ...more });
  const listed = async () => (await roster()).members.map(({ name }) => name);
  return {
    site,
    newPlayer,
    teacher,
    found,
    id,
    roster,
    cards,
    keys: await cardKeys(site, cards),
    enter,
    listed,
  };
}

/** The player, on a store that loses the reply to its nth write and then fails. */
function cutAt(player, nth) {
  let writes = 0;
  const store = intercepted(player.store, async (call, isWrite) => {
    if (writes > nth) throw new Error('cut');
    const isLast = isWrite && writes++ === nth;
    const reply = await call();
    if (isLast) throw new Error('cut');
    return reply;
  });
  return { ...player, store };
}

test('a double tap adds each pupil once, and newcomers take their line of the list', async () => {
  const { teacher, id, listed } = await scene();
  const entries = ['Alan', 1, 2, 'Bruno', 3, 'Davi'];
  expect(await Promise.all([1, 2].map(() => addPupils({ ...teacher }, id, 'second', entries)))).toEqual([
    null,
    null,
  ]);
  expect(await listed()).toEqual(['Prof', 'Alan', 'Ana', 'Bia', 'Bruno', 'Caio', 'Davi']);
  expect(await addPupils(teacher, id, 'third', ['Eva', 'ana'])).toBe('name-repeated');
  expect(
    await addPupils(
      teacher,
      id,
      'fourth',
      Array.from({ length: 55 }, (_, nth) => `N${nth}`),
    ),
  ).toBe('full');
  expect(await listed()).toHaveLength(7);
});

test.each([0, 1, 2, 3, 4])('adding that is cut at write %i is finished by sending it again', async (nth) => {
  const { site, teacher, id, roster, listed, enter } = await scene([]);
  await expect(addPupils(cutAt(teacher, nth), id, 'form', NAMES)).rejects.toThrow();
  expect(await addPupils(teacher, id, 'form', NAMES)).toBeNull();
  expect(await listed()).toEqual(['Prof', ...NAMES]);
  for (const key of await cardKeys(
    site,
    cardsIn(await roster()).map(({ player }) => player),
  ))
    expect(await enter(key)).toHaveProperty('cookie');
});

const ENDINGS = {
  closing: (teacher, id) => commandTurma(teacher, id, { type: 'close', title: '6o b' }),
  erasure: (teacher) => erasePlayer({ ...teacher }),
  takedown: takeDownTurma,
};

test.each(Object.keys(ENDINGS))('%s erases every card, wherever it is cut short', async (how) => {
  for (let nth = 0; nth < 10; nth++) {
    const { site, teacher, newPlayer, id, cards, keys, enter, listed } = await scene();
    await joinInvited(newPlayer(), id, 'Guest');
    await ENDINGS[how](cutAt(teacher, nth), id).catch(() => null);
    await ENDINGS[how](teacher, id);
    expect(await listed()).toEqual([]);
    for (const key of keys) expect(await enter(key)).toBe('wrong');
    for (const card of cards)
      expect(Object.keys(site.store.keys.get(`player:${card}`).fields)).toEqual(['account']);
  }
});

test('a card is a visit by default, and has no power over itself or any turma', async () => {
  const { site, teacher, newPlayer, found, id, roster, keys, enter, listed } = await scene();
  expect((await enter(keys[0])).endsAt).not.toBeNull();
  const { cookie, endsAt } = await enter(keys[0], { isOwnDevice: true });
  expect(endsAt).toBeNull();
  const [card, other] = [{ ...site, cookie }, newPlayer()];
  const elsewhere = (await found(other)).state;
  for (const given of [{ type: 'leave' }, { type: 'rename', name: 'X' }])
    expect(await commandTurma(card, id, given)).toBe('card');
  expect(await joinInvited(card, elsewhere, 'Ana')).toBe('card');
  expect((await found(card)).refusal).toBe('card');
  expect(await askForPlace(card, id, { member: 2 })).toBe('card');
  expect(await askForPlace(other, id, { name: 'Ana', code: (await roster()).invitation })).toBe(
    'cards-place',
  );
  expect([await mergePlayers(card, other), await replaceKey(card), await signOthersOut(card)]).toEqual([
    false,
    false,
    false,
  ]);
  expect(await erasePlayer(card)).toBe('unconfirmed');
  expect(await commandTurma(teacher, id, { type: 'pass-role', member: 1 })).toBe('card-organiser');
  expect(await commandTurma(teacher, id, { type: 'leave' })).toBe('has-cards');
  expect(await commandTurma(teacher, id, { type: 'close', title: '7º B' })).toBe('wrong-title');
  expect(await listed()).toEqual(['Prof', ...NAMES]);
});

test('replacing or removing a card voids that card alone, and a visiting teacher may do neither', async () => {
  const { site, teacher, id, cards, keys, enter, listed } = await scene();
  await ensureKey(teacher);
  const visitor = { ...site, cookie: (await enter((await viewKey(teacher)).key, { isVisit: true })).cookie };
  expect(await issueCards(visitor, id, 1)).toBe('unconfirmed');
  expect(await commandTurma(visitor, id, { type: 'remove', member: 2 })).toBe('unconfirmed');
  const finder = { ...site, cookie: (await enter(keys[0])).cookie };
  await issueCards(teacher, id, 1);
  await commandTurma(teacher, id, { type: 'remove', member: 2 });
  expect((await identify(finder)).wasForgotten).toBe(true);
  expect([await enter(keys[0]), await enter(keys[1])]).toEqual(['wrong', 'wrong']);
  expect(await cardKeys(site, cards)).toEqual([expect.any(Array), 'erased', keys[2]]);
  expect(await listed()).toEqual(['Prof', 'Ana', 'Caio']);
});

test('cards go with the role, and outlive the last organiser', async () => {
  const { site, teacher, newPlayer, id, cards, keys } = await scene();
  const heir = newPlayer();
  await joinInvited(heir, id, 'Heir');
  await commandTurma(teacher, id, { type: 'pass-role', member: 4 });
  expect(await issueCards(teacher, id, 1)).toBe('not-organiser');
  await erasePlayer(teacher);
  expect(await cardKeys(site, cards)).toEqual(keys);
  expect(TURMAS.in((await identify(heir, 'all')).fields)).toMatchObject([{ id, isPinned: true }]);
});

test('twenty turmas without a row come on top of five with one, and a merge closes none', async () => {
  const { site, teacher, newPlayer, found, id, cards, keys } = await scene();
  for (let made = 1; made < 20; made++) expect((await found(teacher, true)).ok).toBe(true);
  expect((await found(teacher, true)).refusal).toBe('too-many-organised');
  for (let made = 0; made < 5; made++) expect((await found(teacher)).ok).toBe(true);
  expect((await found(teacher)).refusal).toBe('too-many');
  const other = newPlayer();
  await found(other, true);
  await mergePlayers(teacher, other);
  expect(TURMAS.in((await identify(other, 'all')).fields)).toHaveLength(26);
  expect(await cardKeys(site, cards)).toEqual(keys);
  expect(await issueCards(other, id)).toBeNull();
});

test('names and titles stay text in the spreadsheet', () => {
  const rows = ['=1+1', '007', 'Ana; Bia', 'João'].map((name) => ({
    name,
    attempts: [undefined],
    weekPoints: [3],
  }));
  const puzzles = [{ puzzle: { title: '@x' }, setOn: 'd' }];
  expect(gradebookCsv({ puzzles, mondays: ['m'], rows }, String).split('\r\n')).toEqual([
    "\ufeffNome;'@x (d): palavras;'@x (d): pontos;'@x (d): pistas;Semana de m: pontos",
    "'=1+1;;;;3",
    "'007;;;;3",
    '"Ana; Bia";;;;3',
    'João;;;;3',
    '',
  ]);
});
