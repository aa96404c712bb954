import { expect, test, vi } from 'vitest';
import { memoryStore } from '@/e2e/support/memory-store';
import { FEATURES } from '@/lib/features';
import { mergePlayers } from '../player/merge';
import { readPlayer, updatePlayer } from '../player/player';
import { CUSTOM_PUZZLES, countExtras, progressField } from './fields';
import { playSittings } from './play';
import { gameIn, readStatistics, soletraView } from './progress';
import { play, start } from './rules/game';
import { judge } from './rules/guess';
import { PERFECT_RANK } from './rules/score';
import { sealedLookup, sealPuzzle } from './rules/sealed';
import { outlineOf, view, wordsOf } from './rules/view';
import { realWord, sealedRealWords } from './words/extras';
import { dailySource } from './words/source';

const guess = (typed) => ({ type: 'guess', typed, today: '2026-12-25' });

// The day as it was first published.
const source = dailySource('2026-12-08');
const published = { ...source.puzzle, words: [...source.puzzle.words, 'ereção'] };
const playedThen = (moves) => moves.reduce((game, move) => play(game, move).state, start(published));
const stored = ({ progress }) => progressField(source.id).set(progress);

test.each([
  ['under way', [guess('ereção'), guess(published.words[0])]],
  ['ended', [guess('ereção'), { type: 'quit' }]],
  ['perfect', start(published).answers.map(({ key }) => guess(key))],
])('a day that was %s keeps a found word that has left its list', (_, moves) => {
  expect(source.puzzle.words).not.toContain('ereção');
  const then = playedThen(moves);
  expect(soletraView(stored(then), source)).toEqual(view(then));
});

test('whoever had not found it is never shown it, and loses nothing', () => {
  const then = playedThen([guess(published.words[0]), { type: 'quit' }]);
  const now = soletraView(stored(then), source);
  expect(now).toMatchObject({ score: view(then).score, found: view(then).found, ended: true });
  expect(now.rank).toBeGreaterThanOrEqual(view(then).rank);
  expect(JSON.stringify(now)).not.toContain('ereção');
});

test('whoever lacked only that word has a perfect day', () => {
  const then = playedThen(start(source.puzzle).answers.map(({ key }) => guess(key)));
  expect(soletraView(stored(then), source)).toMatchObject({ ended: true, rank: PERFECT_RANK });
});

test('typed now, it is an extra', () => {
  expect(play(gameIn({}, source), guess('ereçao'), realWord).state.progress.extras).toEqual(['ereção']);
});

test('a plural that was stored as an extra stays one', () => {
  const game = start({ letters: 'acmuosn', words: ['cama'] });
  game.progress.extras = ['camas'];
  expect(play(game, guess('camas'), realWord).refusal).toBe('repeated');
  expect(play(game, guess('macuco'), realWord).state.progress.extras).toEqual(['camas', 'macuco']);
});

test('the phone and the server agree on real words, and keep only the extras', async () => {
  const puzzle = { letters: 'acmuosn', words: ['cama'] };
  const typed = ['camas', 'amamos', 'macuco', 'ânus', 'amamo'];
  const expected = ['plural', 'conjugated', 'extra-known', 'extra', 'unlisted'];
  const { puzzles } = await playSittings(
    { store: memoryStore(), features: FEATURES, cookie: 'A'.repeat(22) },
    [{ source: { ...source, puzzle }, plays: typed.map((word) => ({ move: guess(word) })) }],
  );
  expect(puzzles.get(source.id).verdicts).toEqual(expected);
  expect(puzzles.get(source.id).game.progress.extras).toEqual(['macuco', 'ânus']);

  const game = start(puzzle);
  const realWords = sealedRealWords(puzzle.letters);
  const lookup = sealedLookup(sealPuzzle(outlineOf(game), game.answers), realWords);
  const onPhone = typed.map((word) => judge(lookup, wordsOf(game), word).verdict);
  expect(onPhone).toEqual(expected);
});

test('statistics count the extras of days, past a damaged one, and not of custom puzzles', () => {
  const withExtras = (id, extras) => progressField(id).set({ ...start(published).progress, extras });
  const fields = {
    ...withExtras('2026-12-01', ['casas']),
    ...withExtras('2026-12-02', ['casas', 'nadou']),
    ...withExtras('abcdefgh', ['casas', 'nadou', 'pães']),
    [progressField('2026-12-03').name]: '{',
  };
  expect(countExtras(fields)).toEqual({ total: 3, bestDay: 2 });
  expect(countExtras({})).toEqual({ total: 0, bestDay: 0 });
});

const DAY = '2026-12-25';
const camas = (day) => ({ id: day, day, puzzle: { letters: 'acmuosn', words: ['cama', 'muco'] } });
const playOn = (player, day, ...typed) =>
  playSittings(player, [{ source: camas(day), plays: typed.map((word) => ({ move: guess(word) })) }]);

test('statistics read no day, and their extras stay right through play and a merge', async () => {
  const store = memoryStore();
  const [first, second] = [...'AB'].map((letter) => ({
    store,
    features: FEATURES,
    cookie: letter.repeat(22),
  }));
  await playOn(first, '2026-12-01', 'macaco', 'cama');
  await playOn(first, '2026-12-02', 'macaco');
  await playOn(first, '2026-12-02', 'ânus');
  await playOn(second, '2026-12-02', 'macaco', 'macuco');
  const read = vi.spyOn(store, 'read');
  expect((await readStatistics(first, DAY)).extras).toEqual({ total: 3, bestDay: 2 });
  expect(read.mock.calls.map(([, names]) => names)).toEqual([
    expect.not.arrayContaining(['soletra:2026-12-01']),
  ]);
  expect(read.mock.calls[0][1]).not.toBe('all');
  await mergePlayers(first, second);
  expect((await readStatistics(second, DAY)).extras).toEqual({ total: 4, bestDay: 3 });
});

test('a player of format 2 keeps their extras, and at their next move their list of puzzles loses its titles', async () => {
  const player = { store: memoryStore(), features: FEATURES, cookie: 'A'.repeat(22) };
  await playOn(player, '2026-12-01', 'macaco', 'ânus');
  const puzzles = JSON.stringify({ v: 1, data: [{ id: 'desafio-1', title: 'Apagado' }] });
  await updatePlayer(player, [], () => ({ outcome: null, changes: { extras: null, puzzles } }));
  expect((await readStatistics(player, DAY)).extras).toEqual({ total: 2, bestDay: 2 });
  await playOn(player, '2026-12-02', 'macaco');
  expect((await readStatistics(player, DAY)).extras).toEqual({ total: 3, bestDay: 2 });
  const fields = await readPlayer(player, 'all');
  expect(CUSTOM_PUZZLES.in(fields)).toEqual([{ id: 'desafio-1' }]);
  expect(JSON.stringify(fields)).not.toContain('Apagado');
});
