import { afterEach, expect, test, vi } from 'vitest';
import { playSoletra } from '@/e2e/support/commands';
import { intercepted, memoryStore } from '@/e2e/support/memory-store';
import { steadyRandom } from '@/e2e/support/steady-random';
import { joinInvited } from '@/e2e/support/turma';
import { FEATURES } from '@/lib/features';
import { dailySoletra } from '@/lib/soletra/daily-game';
import { randomToken } from '../bytes';
import { addDays } from '../calendar/day';
import { erasePlayer } from '../player/devices';
import { mergePlayers } from '../player/merge';
import { readPlayer } from '../player/player';
import { readCrowd } from '../soletra/crowd';
import { answersOf } from '../soletra/rules/puzzle';
import { dailySource } from '../soletra/words/source';
import { commandTurma, createTurma } from './commands';
import { TURMAS, takeDownTurma } from './feature';
import { MAX_MEMBERS } from './roster';
import { dayStandings, weekStandings } from './standings';
import { seeTurma } from './view';

const [MONDAY, FRIDAY] = ['2026-12-21', '2026-12-25'];
const store = memoryStore();
const newPlayer = () => ({ store, features: FEATURES, cookie: randomToken() });
const answers = (day: string) => answersOf(dailySource(day).puzzle);
let today = FRIDAY;
vi.spyOn(Date, 'now').mockImplementation(() => Date.parse(`${today}T15:00:00Z`));
afterEach(() => {
  today = FRIDAY;
});

async function find(player, day: string, ...indexes: number[]) {
  for (const index of indexes)
    await playSoletra(player, dailySource(day), { type: 'guess', typed: answers(day)[index].key, today });
}
const points = (day: string, ...indexes: number[]) =>
  indexes.reduce((sum, index) => sum + answers(day)[index].points, 0);
const join = (player, code: string, name: string) => commandTurma(player, code, { type: 'join', name, code });

async function turmaOf(...names: string[]) {
  const players = names.map(newPlayer);
  const code = (await createTurma(players[0], randomToken(), { title: 'Família', name: names[0] })).state;
  for (const [at, player] of players.entries()) expect(await joinInvited(player, code, names[at])).toBeNull();
  return { code, players };
}

async function seen(player, code: string, day = today) {
  const { roster, results, me } = await seeTurma(store, player, code, day);
  if (!me) return { roster, me };
  const { rows, absent, goal } = dayStandings(dailySoletra, roster.members, results, day, me);
  const week = weekStandings(dailySoletra, roster.members, results, day);
  return {
    roster,
    me,
    rows: rows.map((row) => ({ ...row.result, ...row })),
    absent,
    together: goal.found,
    finders: goal.finders,
    week,
  };
}

test('a day ranks equal points by fewer clues, counts words from before joining, and names words only to whoever has ended it', async () => {
  const {
    code,
    players: [ana, bia],
  } = await turmaOf('Ana', 'Bia', 'Duda');
  const caio = newPlayer();
  await find(caio, FRIDAY, 0, 1, 2);
  await joinInvited(caio, code, 'Caio');
  for (const player of [ana, bia]) await find(player, FRIDAY, 0, 3);
  await playSoletra(bia, dailySource(FRIDAY), { type: 'next-clue', cluesTaken: 0 });
  expect(await seen(ana, code)).toMatchObject({
    rows: [
      { name: 'Caio', position: 1, words: 3, points: points(FRIDAY, 0, 1, 2) },
      { name: 'Ana', position: 2, clues: 0 },
      { name: 'Bia', position: 3, clues: 1 },
    ],
    absent: [{ name: 'Duda' }],
    together: 4,
    finders: null,
  });
  await playSoletra(ana, dailySource(FRIDAY), { type: 'quit' });
  const { finders } = await seen(ana, code);
  expect(finders.slice(0, 5).map(({ by }) => by.map(({ name }) => name).join())).toEqual([
    'Ana,Bia,Caio',
    'Caio',
    'Caio',
    'Ana,Bia',
    '',
  ]);
  expect((await seen(bia, code)).finders).toBeNull();
});

test('a week counts only words found on their own day, also through a merge, and a newcomer wins no earlier week', async () => {
  today = MONDAY;
  const {
    code,
    players: [ana],
  } = await turmaOf('Ana');
  const [phone, late] = [newPlayer(), newPlayer()];
  await find(ana, MONDAY, 0);
  await find(phone, MONDAY, 1);
  await find(late, MONDAY, 0, 1, 2, 3, 4);
  today = FRIDAY;
  await find(ana, MONDAY, 1, 2);
  await find(ana, FRIDAY, 0);
  expect((await seen(ana, code)).week).toMatchObject([{ points: points(MONDAY, 0) + points(FRIDAY, 0) }]);
  await mergePlayers(ana, phone);
  today = addDays(MONDAY, 7);
  await joinInvited(late, code, 'Lia');
  expect((await seen(phone, code, FRIDAY)).week).toMatchObject([
    { name: 'Ana', byDay: [points(MONDAY, 0, 1), 0, 0, 0, points(FRIDAY, 0), 0, 0] },
  ]);
  expect((await seen(phone, code)).week).toEqual([]);
});

test('two members who merge are one, with both their words and the role of either', async () => {
  const {
    code,
    players: [ana, bia, caio],
  } = await turmaOf('Ana', 'Bia', 'Caio');
  await commandTurma(ana, code, { type: 'pass-role', member: 2 });
  await find(bia, FRIDAY, 0);
  await find(caio, FRIDAY, 1);
  await mergePlayers(caio, bia);
  expect(await seen(ana, code)).toMatchObject({
    roster: { members: { length: 2 }, organiser: 1 },
    rows: [{ name: 'Bia', words: 2 }],
  });
});

test('only the organiser runs it, and someone removed returns only by a new invitation', async () => {
  const {
    code,
    players: [ana, bia],
  } = await turmaOf('Ana', 'Bia');
  for (const given of [
    { type: 'close' },
    { type: 'remove', member: 0 },
    { type: 'pass-role', member: 1 },
    { type: 'reinvite', code: 'X' },
  ])
    expect(await commandTurma(bia, code, given)).toBe('not-organiser');
  expect(await commandTurma(bia, code, { type: 'rename', name: ' ANA\u200b' })).toBe('name-repeated');
  const { invitation } = (await seen(ana, code)).roster;
  expect(await join(newPlayer(), code, 'Lia')).toBe('gone');
  await commandTurma(ana, code, { type: 'remove', member: 1 });
  for (const browser of [bia, newPlayer()]) expect(await join(browser, invitation, 'Bia')).toBe('gone');
  for (const next of ['FIRST', 'SECOND']) await commandTurma(ana, code, { type: 'reinvite', code: next });
  for (const old of [code, 'FIRST']) expect(await join(bia, old, 'Bia')).toBe('gone');
  expect(await join(bia, 'SECOND', 'Bia')).toBeNull();
  await commandTurma(ana, code, { type: 'leave' });
  expect(await seen(bia, 'SECOND')).toMatchObject({ me: { id: 2 }, roster: { organiser: 2 } });
});

test('removing someone who has just left still replaces the invitation', async () => {
  const {
    code,
    players: [ana, bia],
  } = await turmaOf('Ana', 'Bia');
  const { invitation } = (await seen(ana, code)).roster;
  await commandTurma(bia, code, { type: 'leave' });
  await commandTurma(ana, code, { type: 'remove', member: 1 });
  expect(await join(bia, invitation, 'Bia')).toBe('gone');
});

const keysOf = (code: string) =>
  [...store.keys].filter(([key, { fields }]) => key.includes(code) && Object.keys(fields).length > 0);

test.each([
  ['leaving', ([, bia], code) => commandTurma(bia, code, { type: 'leave' })],
  ['removal', ([ana], code) => commandTurma(ana, code, { type: 'remove', member: 1 })],
  ['closing', ([ana], code) => commandTurma(ana, code, { type: 'close' })],
  ['erasing', ([, bia]) => erasePlayer(bia)],
])('%s leaves no name and no result, and later words reach no further', async (_, end) => {
  const { code, players } = await turmaOf('Ana', 'Bia');
  await find(players[1], FRIDAY, 0);
  await end(players, code);
  await find(players[1], FRIDAY, 1);
  expect(keysOf(code)).toHaveLength(1);
  expect(JSON.stringify(keysOf(code))).not.toContain('Bia');
});

test('a turma holds sixty, and a player five, of which an expired one is not one', async () => {
  const { code } = await turmaOf(...Array.from({ length: MAX_MEMBERS }, (_, nth) => `N${nth}`));
  const player = newPlayer();
  expect(await joinInvited(player, code, 'Lia')).toBe('full');
  const create = (title: string) => createTurma(player, 'same nonce', { title, name: 'Lia' });
  const made = [];
  for (const title of 'AABCDE') made.push((await create(title)).state);
  expect(new Set(made).size).toBe(5);
  expect(await create('F')).toMatchObject({ refusal: 'too-many' });
  store.keys.delete(`turma:${made[0]}`);
  expect(await create('F')).toMatchObject({ ok: true });
});

test('a word and its echoes are one write, and a page one round trip', async () => {
  const {
    code,
    players: [ana],
  } = await turmaOf('Ana', 'Bia');
  let trips = 0;
  const counted = intercepted(store, (call) => {
    trips++;
    return call();
  });
  await find({ ...ana, store: counted }, FRIDAY, 0);
  await seeTurma(counted, ana, code, FRIDAY);
  expect(trips).toBe(3);
});

test('the crowd shows from ten players on, and counts each once', async () => {
  const day = '2026-12-01';
  steadyRandom();
  const players = Array.from({ length: 10 }, (_, nth) => ({
    store,
    features: FEATURES,
    cookie: `crowd${nth}`,
  }));
  for (const player of players.slice(1)) await find(player, day, 0);
  expect(await readCrowd(store, day, answers(day))).toBeNull();
  await find(players[0], day, 0, 1);
  const { shares, scores } = await readCrowd(store, day, answers(day));
  expect([...shares.values()].slice(0, 3)).toEqual([1, 0.1, 0]);
  expect(scores).toHaveLength(10);
});

test('a slot in the crowd does not follow from who the player is', async () => {
  const slots = async () => {
    const own = memoryStore();
    await find({ store: own, features: FEATURES, cookie: 'same' }, FRIDAY, 0);
    return [...own.keys].flatMap(([key, { fields }]) =>
      key.startsWith('crowd:') ? Object.keys(fields) : [],
    );
  };
  expect(await slots()).not.toEqual(await slots());
});

test('a member keeps the link by which they joined, which lets nobody else in once replaced', async () => {
  const { code, players } = await turmaOf('Ana');
  const bia = newPlayer();
  await commandTurma(players[0], code, { type: 'reinvite', code: 'SECOND' });
  await join(bia, 'SECOND', 'Bia');
  await commandTurma(players[0], code, { type: 'reinvite', code: 'THIRD' });
  expect((await seen(bia, 'SECOND')).me.name).toBe('Bia');
  expect(await join(newPlayer(), 'SECOND', 'Caio')).toBe('gone');
});

test('a turma leaves the lists of its members when taken down, or when a leave that broke off is repeated', async () => {
  const { code, players } = await turmaOf('Ana', 'Bia');
  const listOf = async (player) => TURMAS.in(await readPlayer(player, [TURMAS.name]));
  const failing = {
    ...store,
    compareAndSet: (key, ...rest) =>
      key.startsWith('player:') ? Promise.reject(new Error('down')) : store.compareAndSet(key, ...rest),
  };
  await expect(commandTurma({ ...players[1], store: failing }, code, { type: 'leave' })).rejects.toThrow(
    'down',
  );
  expect(await listOf(players[1])).toHaveLength(1);
  await commandTurma(players[1], code, { type: 'leave' });
  await takeDownTurma({ store, features: FEATURES }, code);
  expect(await Promise.all(players.map(listOf))).toEqual([[], []]);
});
