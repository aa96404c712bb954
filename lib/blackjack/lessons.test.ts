import { beforeEach, expect, test, vi } from 'vitest';
import { memoryStore } from '@/e2e/support/memory-store';
import { joinInvited } from '@/e2e/support/turma';
import { FEATURES } from '@/lib/features';
import { streakOn } from '@/lib/games/streak';
import { randomToken } from '../bytes';
import { cardText, newDecks } from '../cards/card';
import { erasePlayer } from '../player/devices';
import { mergePlayers } from '../player/merge';
import { readPlayer } from '../player/player';
import { commandTurma, createTurma } from '../turma/commands';
import { seeTurma } from '../turma/view';
import { challengeQuestion } from './coach/challenge';
import { marksOn, reviewOf } from './coach/challenge-log';
import { missedSpots, nextQuestion, owedSpots } from './coach/drill';
import { answer } from './coach/question';
import { spotKey } from './coach/spot';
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
  for (let nth = from; nth < 10; nth++)
    expect(await reply(player, nth, nth < right)).toBe(nth < right ? null : 'missed');
}
const logOf = async (player) => challengesIn(await readPlayer(player, 'all'));
const studies = async (player) => studiesIn(await readPlayer(player, 'all'));

test('a question is answered once, in order, and a miss goes to the drills', async () => {
  const player = newPlayer();
  expect(await reply(player, 1)).toBe('stale');
  expect(await Promise.all([reply(player, 0, false), reply(player, 0)])).toEqual(['missed', 'missed']);
  expect(marksOn(await logOf(player), DAY)).toEqual([false]);
  const { practice, felt } = await studies(player);
  expect(owedSpots(practice, felt)).toEqual([challengeQuestion(DAY, 0).spot]);
});

test('a form that is sent again reports a miss only for the latest answer, as it was stored', async () => {
  const player = newPlayer();
  await reply(player, 0, false);
  await reply(player, 1);
  expect([await reply(player, 0, false), await reply(player, 1, false)]).toEqual(['stale', 'stale']);
  expect(marksOn(await logOf(player), DAY)).toEqual([false, true]);
});

test("the drill opens with the challenge's misses", async () => {
  const player = newPlayer();
  await finish(player, 6);
  const asked = [];
  for (let nth = 0; nth < 4; nth++) {
    const { practice, felt } = await studies(player);
    const question = nextQuestion(practice, felt, null);
    asked.push(spotKey(question.spot));
    await playDrill(player, question.spot, { nth, move: moveFor(question, nth > 0) });
  }
  const missed = [6, 7, 8, 9].map((nth) => spotKey(challengeQuestion(DAY, nth).spot));
  expect(asked.sort()).toEqual(missed.toSorted());
  expect(missedSpots(reviewOf(await logOf(player), DAY)).map(spotKey)).toEqual(missed);
});

test('a list of mistakes gives each cell once, and only those that a drill can ask', () => {
  const card = (rank) => newDecks(1).find((one) => cardText(one) === `${rank}♠`);
  const mistake = (ranks, chosen, best, chart = best) => ({
    hand: ranks.split(' ').map(card),
    up: card('A'),
    verdict: { chosen, best, chart },
  });
  const mistakes = [
    mistake('10 2 4', 'stand', 'hit'),
    mistake('9 7', 'stand', 'hit'),
    mistake('K Q', 'hit', 'stand'),
    mistake('9 5', 'insure', 'decline'),
    mistake('9 6', 'hit', 'stand', 'hit'),
    mistake('9 6 5', 'hit', 'stand'),
  ];
  expect(missedSpots(mistakes).map(spotKey)).toEqual(['h16v1', 'p10v1']);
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
    expect([await tap(), await tap()]).toEqual(['missed', 'missed']);
    expect((await studies(player)).practice.answered).toBe(1);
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
