import { beforeEach, expect, test, vi } from 'vitest';
import { playSoletra } from '@/e2e/support/commands';
import { intercepted, memoryStore } from '@/e2e/support/memory-store';
import { joinInvited } from '@/e2e/support/turma';
import { FEATURES } from '@/lib/features';
import { dailySoletra } from '@/lib/soletra/daily-game';
import { randomToken } from '../bytes';
import { erasePlayer } from '../player/devices';
import { mergePlayers } from '../player/merge';
import { readPlayer } from '../player/player';
import { readStatistics } from '../soletra/progress';
import { answersOf } from '../soletra/rules/puzzle';
import { dailySource } from '../soletra/words/source';
import { MAX_WAITING_CLAIMS } from './claims';
import { commandTurma, createTurma } from './commands';
import { turmasIn } from './feature';
import { askForPlace, confirmClaim, refuseClaim } from './hand-over';
import { readRoster, rosterIn } from './record';
import { weekStandings } from './standings';
import { seeTurma } from './view';

const [SATURDAY, SUNDAY] = ['2026-12-26', '2026-12-27'];
let [store, now, id] = [memoryStore(), '', ''];
vi.spyOn(Date, 'now').mockImplementation(() => Date.parse(now));
const newPlayer = () => ({ store, features: FEATURES, cookie: randomToken() });

let [ana, bia, phone] = [newPlayer(), newPlayer(), newPlayer()];

async function find(player, day, ...indexes) {
  const source = dailySource(day);
  for (const index of indexes)
    await playSoletra(player, source, {
      type: 'guess',
      typed: answersOf(source.puzzle)[index].key,
      today: day,
    });
}
const see = (player) => seeTurma(store, player, id, SUNDAY);
const ask = async (player, name = 'bia') =>
  askForPlace(player, id, { name, code: (await readRoster(store, id)).invitation });
const numberOf = async (player) => (await ask(player)) ?? (await see(player)).claim.number;
async function wordsOf(player) {
  const { me, results } = await see(player);
  return [me?.name, me && results(dailySoletra, me, SUNDAY)?.words];
}
async function week() {
  const { roster, results } = await see(ana);
  return weekStandings(dailySoletra, roster.members, results, SUNDAY).map(({ name, points }) => [
    name,
    points,
  ]);
}
const found = (player, title) => createTurma(player, randomToken(), { title, name: 'Ana' });

beforeEach(async () => {
  [store, now] = [memoryStore(), `${SUNDAY}T15:00:00Z`];
  [ana, bia, phone] = [newPlayer(), newPlayer(), newPlayer()];
  id = (await found(ana, 'Família')).state;
  await joinInvited(bia, id, 'Bia');
  await find(bia, SATURDAY, 0);
  await find(bia, SUNDAY, 0, 1);
  await find(phone, SUNDAY, 2);
});

test('the new device gets the place and the daily play alone, and the old one keeps its game and is told', async () => {
  await found(bia, 'Outra');
  const own = { id: 'own', day: null, title: '', puzzle: { letters: 'zabcdef', words: ['zaaa', 'zbbb'] } };
  await playSoletra(bia, own, { type: 'guess', typed: 'zaaa', today: SUNDAY });
  const number = await numberOf(phone);
  expect(await numberOf(phone)).toBe(number);
  expect(await confirmClaim(bia, id, number)).toBe('not-organiser');
  expect(await Promise.all([confirmClaim(ana, id, number), confirmClaim(ana, id, number)])).toContain(null);
  expect(await wordsOf(phone)).toEqual(['Bia', 3]);
  const fields = await readPlayer(phone, 'all');
  expect(turmasIn(fields)).toMatchObject([{ id }]);
  expect(JSON.stringify(fields)).not.toContain('zaaa');
  for (const player of [phone, bia]) expect((await readStatistics(player, SUNDAY)).streak).toBe(2);
  expect(await see(bia)).toMatchObject({ me: undefined, hasLostPlace: true });
  expect(turmasIn(await readPlayer(bia, 'all'))).toHaveLength(1);
});

test("the words that come with a place also show in the new device's other turmas", async () => {
  const other = (await found(phone, 'Outra')).state;
  await confirmClaim(ana, id, await numberOf(phone));
  const { me, results } = await seeTurma(store, phone, other, SUNDAY);
  expect([SATURDAY, SUNDAY].map((day) => results(dailySoletra, me, day)?.words)).toEqual([1, 3]);
});

test('requests need the invitation and room, spare the organiser, are few, and end', async () => {
  expect(await askForPlace(phone, id, { name: 'Bia', code: id })).toBe('gone');
  expect(await askForPlace(phone, id, { member: 1 })).toBe('gone');
  expect(await ask(phone, 'Ana')).toBe('organisers-place');
  const numbers = [];
  for (let nth = 0; nth < MAX_WAITING_CLAIMS; nth++) numbers.push(await numberOf(newPlayer()));
  expect(await ask(phone)).toBe('many-claims');
  await refuseClaim(ana, id, numbers[0]);
  expect(await confirmClaim(ana, id, numbers[0])).toBe('no-claim');
  now = '2026-12-29T15:00:00Z';
  expect(await confirmClaim(ana, id, numbers[1])).toBe('no-claim');
  for (const title of 'ABCDE') await found(phone, title);
  expect(await ask(phone)).toBe('too-many');
});

const EVENTS = {
  nothing: [async () => {}, 'Bia'],
  'the claimant merging': [() => mergePlayers(phone, newPlayer()), 'Bia'],
  'the two merging': [() => mergePlayers(phone, bia), 'Bia'],
  'the claimant erasing': [() => erasePlayer(phone)],
  'the holder erasing': [() => erasePlayer(bia)],
  'the organiser erasing': [() => erasePlayer(ana)],
  'the holder leaving': [() => commandTurma(bia, id, { type: 'leave' })],
  'a removal': [() => commandTurma(ana, id, { type: 'remove', member: 1 })],
};

test.each(
  Object.keys(EVENTS).flatMap((event) =>
    [0, 1, 2, 3, 4].flatMap((write) => [
      [event, write, true],
      [event, write, false],
    ]),
  ),
)(
  '%s after write %i (reply lost: %s) leaves true standings, and nothing after erasure',
  async (event, write, isLost) => {
    const [happen, name] = EVENTS[event];
    const number = await numberOf(phone);
    let writes = 0;
    const shaky = intercepted(store, async (call, isWrite) => {
      const reply = await call();
      if (!isWrite || writes++ !== write) return reply;
      await happen();
      if (isLost) throw new Error('lost');
      return reply;
    });
    await confirmClaim({ ...ana, store: shaky }, id, number).catch((error) =>
      expect(error.message).toBe('lost'),
    );
    await confirmClaim(ana, id, number);
    await find(phone, SUNDAY, 3);
    const seen = await wordsOf(phone);
    if (name || seen[0]) expect(seen).toEqual(['Bia', 4]);
    for (const player of [ana, bia, phone]) await erasePlayer(player);
    expect(JSON.stringify([...store.keys])).not.toMatch(/"Bia\b|timelyPoints|askedAt/);
  },
);

test('a week takes late words until noon on Monday, and then nothing changes it', async () => {
  await find(ana, SUNDAY, 0);
  const onSunday = await week();
  now = '2026-12-28T14:59:00Z';
  await find(ana, SUNDAY, 1);
  const closed = await week();
  expect(closed).not.toEqual(onSunday);
  now = '2026-12-28T15:00:00Z';
  await find(ana, SUNDAY, 2, 3, 4, 5);
  expect(await wordsOf(ana)).toEqual(['Ana', 6]);
  for (let nth = 0; nth < 6; nth++) {
    const other = newPlayer();
    await find(other, SUNDAY, 6 + nth);
    await mergePlayers(nth % 2 ? ana : bia, other);
  }
  await joinInvited(phone, id, 'Bia 2');
  expect(await week()).toEqual(closed);
  await askForPlace(phone, id, { member: 1 });
  await confirmClaim(ana, id, (await see(phone)).claim.number);
  expect(await wordsOf(phone)).toEqual(['Bia', 6]);
  expect((await see(ana)).roster.members).toHaveLength(2);
  expect(await week()).toEqual(closed);
});

test.each([() => commandTurma(ana, id, { type: 'leave' }), () => erasePlayer(ana)])(
  'the role skips a member who never played',
  async (go) => {
    id = (await found(ana, 'Nova')).state;
    await joinInvited(newPlayer(), id, 'Fantasma');
    await joinInvited(bia, id, 'Bia');
    await go();
    expect((await see(bia)).roster.organiser).toBe(2);
  },
);

test.each([
  ['FIRST', [], null],
  ['SECOND', ['removed'], null],
  ['SECOND', [], 'SECOND'],
])('in a stored turma, invitation %s with %j barred becomes %s', (invitation, barred, expected) => {
  const data = {
    id: 'FIRST',
    title: 'T',
    invitation,
    members: [],
    organiser: 0,
    nextId: 0,
    barred,
    puzzles: [],
  };
  expect(rosterIn({ roster: JSON.stringify({ v: 1, data }) })).toMatchObject({
    invitation: expected,
    claims: [],
  });
});
