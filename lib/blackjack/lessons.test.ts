import { beforeEach, expect, test, vi } from 'vitest';
import { memoryStore } from '@/e2e/support/memory-store';
import { joinInvited } from '@/e2e/support/turma';
import { FEATURES } from '@/lib/features';
import { streakOn } from '@/lib/games/streak';
import { randomToken } from '../bytes';
import { erasePlayer } from '../player/devices';
import { mergePlayers } from '../player/merge';
import { readPlayer } from '../player/player';
import { commandTurma, createTurma } from '../turma/commands';
import { seeTurma } from '../turma/view';
import { challengeQuestion } from './coach/challenge';
import { marksOn } from './coach/challenge-log';
import { nextQuestion, owedSpots } from './coach/drill';
import { answer } from './coach/question';
import { challengesIn, dailyChallenge, studiesIn } from './feature';
import { playChallenge, playDrill } from './lessons';

const DAY = '2026-12-25';
const store = memoryStore();
const newPlayer = () => ({ store, features: FEATURES, cookie: randomToken() });
let now = 0;
vi.spyOn(Date, 'now').mockImplementation(() => now);
beforeEach(() => {
  now = Date.parse(`${DAY}T15:00:00Z`);
});

function moveFor(question, rightly: boolean) {
  const { best } = answer(question, 'stand').verdict;
  return rightly ? best : question.moves.find((move) => move !== best);
}
const reply = (player, nth: number, rightly = true) =>
  playChallenge(player, DAY, { nth, move: moveFor(challengeQuestion(DAY, nth), rightly) });
async function finish(player, right: number, from = 0) {
  for (let nth = from; nth < 10; nth++) expect(await reply(player, nth, nth < right)).toBeNull();
}
const logOf = async (player) => challengesIn(await readPlayer(player, 'all'));
const studies = async (player) => studiesIn(await readPlayer(player, 'all'));

test('a question is answered once, in order, and a miss goes to the drills', async () => {
  const player = newPlayer();
  expect(await reply(player, 1)).toBe('stale');
  expect(await Promise.all([reply(player, 0, false), reply(player, 0)])).toEqual([null, 'stale']);
  expect(marksOn(await logOf(player), DAY)).toEqual([false]);
  const { practice, felt } = await studies(player);
  expect(owedSpots(practice, felt)).toEqual([challengeQuestion(DAY, 0).spot]);
});

test('midnight ends no try that was begun, and opens no other day', async () => {
  const [begun, reading, late] = [newPlayer(), newPlayer(), newPlayer()];
  await reply(begun, 0);
  expect(await playChallenge(late, '2026-12-26', { nth: 0, move: 'hit' })).toBe('day-over');
  now = Date.parse('2026-12-26T03:05:00Z');
  expect(await reply(reading, 0)).toBeNull();
  now = Date.parse('2026-12-26T09:00:00Z');
  expect(await reply(late, 0)).toBe('day-over');
  await finish(begun, 10, 1);
  expect(streakOn((await logOf(begun)).runs, '2026-12-26')).toBe(1);
  now = Date.parse('2026-12-27T09:00:00Z');
  expect(await reply(reading, 1)).toBe('day-over');
});

test('a drill takes one of two taps, and a merge keeps what either device owes', async () => {
  const players = [newPlayer(), newPlayer()];
  for (const [at, player] of players.entries()) {
    const { practice, felt } = await studies(player);
    const question = nextQuestion(practice, felt, at ? 'soft' : 'hard');
    const tap = () => playDrill(player, question.spot, { nth: 0, move: moveFor(question, false) });
    expect([await tap(), await tap()]).toEqual([null, 'stale']);
  }
  await mergePlayers(players[0], players[1]);
  const { practice, felt } = await studies(players[0]);
  expect(owedSpots(practice, felt).map(({ kind }) => kind)).toEqual(['hard', 'soft']);
});

test("a turma's column follows playing, joining, merging, leaving and erasing", async () => {
  const [ana, bia, caio, caiosOther] = [newPlayer(), newPlayer(), newPlayer(), newPlayer()];
  const code = (await createTurma(ana, randomToken(), { title: 'Família', name: 'Ana' })).state;
  const column = async () => {
    const { roster, results } = await seeTurma(store, ana, code, DAY);
    return roster.members.map((member) => results(dailyChallenge, member, DAY)?.right);
  };
  await finish(bia, 0);
  await finish(caiosOther, 4);
  now += 1000;
  await joinInvited(bia, code, 'Bia');
  await joinInvited(caio, code, 'Caio');
  await finish(caio, 10);
  await reply(ana, 0);
  expect(await column()).toEqual([undefined, 0, 10]);
  await finish(ana, 8, 1);
  await mergePlayers(caio, caiosOther);
  expect(await column()).toEqual([8, 0, 4]);
  await commandTurma(bia, code, { type: 'leave' });
  await erasePlayer(caio);
  expect(Object.keys(store.keys.get(`turma:${code}:2026-12-21`).fields)).toHaveLength(1);
});
