import { expect, test } from 'vitest';
import { moveOnPhone, playSoletra } from '@/e2e/support/commands';
import { memoryStore } from '@/e2e/support/memory-store';
import { steadyRandom } from '@/e2e/support/steady-random';
import { FEATURES } from '@/lib/features';
import { blackjack } from '../blackjack/card-game';
import { randomToken } from '../bytes';
import { dayAt } from '../calendar/day';
import { readAttendance } from '../games/attendance';
import { mergePlayers } from '../player/merge';
import { overlookedWords } from './crowd';
import { answersOf } from './rules/puzzle';
import { addVote, readVotes, vote } from './votes';
import { dailySource } from './words/source';

const DAY = '2026-12-25';
const source = dailySource(DAY);
const answers = answersOf(source.puzzle);
const playersOn = (store, many: number) =>
  Array.from({ length: many }, (_, nth) => ({ store, features: FEATURES, cookie: `player${nth}` }));

test('a player votes once on a word, on any device, and only where it makes sense', async () => {
  const store = memoryStore();
  const [ana, tablet, bia] = playersOn(store, 3);
  await Promise.all([ana, ana, bia].map((player) => vote({ ...player }, source, 'wanted', 'ALUGOU')));
  await mergePlayers(ana, tablet);
  for (const word of ['alugou', answers[0].key, 'xyzw', 'lua', '<b>'])
    await vote(tablet, source, 'wanted', word);
  await vote(bia, { ...source, puzzle: { letters: 'atucpre', words: ['capa'] } }, 'wanted', 'puta');
  await vote(ana, source, 'unknown', answers[1].key);
  await playSoletra(ana, source, { type: 'quit' });
  for (const word of [answers[0].key, 'alugou']) await vote(ana, source, 'unknown', word);
  expect(await readVotes(store, 'wanted')).toEqual([['alugou', 2]]);
  expect(await readVotes(store, 'unknown')).toEqual([[answers[0].text, 1]]);
});

test('a flood of words is bounded, and pushes out none with more votes', async () => {
  const store = memoryStore();
  for (const word of ['kept', 'kept', ...Array.from({ length: 2000 }, randomToken)])
    await addVote(store, 'wanted', word);
  const votes = await readVotes(store, 'wanted');
  expect(votes.length).toBeLessThanOrEqual(1200);
  expect(votes[0]).toEqual(['kept', 2]);
});

test('each player counts once a day in each game, and strong players show the overlooked words', async () => {
  const store = memoryStore();
  const players = playersOn(store, 10);
  steadyRandom();
  for (const player of players)
    for (const { key } of answers.slice(1))
      await playSoletra(player, source, { type: 'guess', typed: key, today: DAY });
  await moveOnPhone(players[0], blackjack, 0, { type: 'bet', amount: 10 });
  const today = dayAt(Date.now());
  const attendance = await readAttendance(store, today);
  expect(['soletra', 'blackjack', 'trinta-e-um'].map((game) => attendance.players(game, today))).toEqual([
    10, 1, 0,
  ]);
  expect(await overlookedWords(store, DAY, answers)).toEqual([
    { text: answers[0].text, finders: 0, strong: 10 },
  ]);
});
