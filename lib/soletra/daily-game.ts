// Soletra as turmas and streaks see it.

import { z } from 'zod';
import { dayAt } from '../calendar/day';
import type { DailyGame, SetPuzzle } from '../games/daily-game';
import { idsOf } from '../player/player';
import { recordFormat } from '../store/record';
import { isAuthor } from './custom/authorship';
import { KNOWN_PUZZLE_FIELDS, knownPuzzles } from './custom/lists';
import { customSource, isCustomId, puzzleRead, stillThere } from './custom/record';
import { cluesInTime, foundInTime, goalOf, withholdsAnswers } from './custom/terms';
import { isDailyPlay, progressField } from './fields';
import { gameIn, historyFields, historyIn } from './progress';
import { type DayResult, dayResult, findersOf } from './rules/day-result';
import { listName } from './rules/game';
import { streakRuns } from './rules/history';
import { answersOf } from './rules/puzzle';
import { pointsOf } from './rules/score';
import { FIRST_DAY } from './words/daily';
import { type CustomSource, dailySource } from './words/source';

const count = z.int().nonnegative();

const resultSchema = z.object({
  points: count,
  timelyPoints: count,
  words: count,
  pangrams: count,
  clues: count,
  ended: z.boolean(),
  list: z.string(),
  found: z.string().regex(/^[\da-f]+$/),
});

export const asSetPuzzle = (source: CustomSource): SetPuzzle => ({
  id: source.id,
  title: source.title,
  letters: source.puzzle.letters,
  words: answersOf(source.puzzle).map(({ text }) => text),
  goal: goalOf(source),
  lastDay: source.lastDay,
  attemptIn(fields) {
    if (!(progressField(source.id).name in fields)) return undefined;
    const game = gameIn(fields, source);
    const found = foundInTime(source, game);
    const keys = new Set(found.map(({ key }) => key));
    const lacking = game.answers.filter(({ key }) => !keys.has(key)).map(({ text }) => text);
    return {
      points: pointsOf(found),
      words: found.length,
      outOf: game.answers.length,
      goal: goalOf(source) ?? game.answers.length,
      clues: cluesInTime(source, game),
      ended: game.progress.ended,
      lacking,
    };
  },
  isKnownTo: (own) =>
    isAuthor(source, idsOf(own)) ||
    (gameIn(own.fields, source).progress.ended && !withholdsAnswers(source, dayAt(Date.now()))),
});

export const dailySoletra: DailyGame<DayResult> = {
  id: 'soletra',
  record: recordFormat({ kind: 'turma result', schema: resultSchema }),
  storedAs: '',
  fieldsOn: (day) => [progressField(day).name],
  resultOn(fields, day) {
    if (!(progressField(day).name in fields)) return undefined;
    const source = dailySource(day);
    return dayResult(gameIn(fields, source), day, answersOf(source.puzzle));
  },
  score: ({ words, points }) => (words > 0 ? points : null),
  helpTaken: ({ clues }) => clues,
  isDailyPlay,
  streak: { fields: historyFields, runs: (fields, today) => streakRuns(historyIn(fields, today)) },
  // Only words found on their own day count for a week, so that seeing the answers later wins nothing.
  league: { firstDay: FIRST_DAY, weekPoints: ({ timelyPoints }) => timelyPoints },
  jointGoal(day, results, own) {
    const answers = answersOf(dailySource(day).puzzle);
    const list = listName(answers);
    const onThisList = results.flatMap((result, index) => (result.list === list ? { ...result, index } : []));
    const finders = findersOf(answers, onThisList);
    return {
      found: finders.filter(({ length }) => length > 0).length,
      total: answers.length,
      finders: own?.ended
        ? answers.map(({ text }, wordIndex) => ({
            word: text,
            by: finders[wordIndex]?.map(({ index }) => index) ?? [],
          }))
        : null,
    };
  },
  puzzles: {
    isId: isCustomId,
    read: puzzleRead,
    async load(store, id) {
      const source = await customSource(store, id);
      return source && asSetPuzzle(source);
    },
    stillThere,
    attemptField: (id) => progressField(id).name,
    async known(store, fields) {
      const { authored, played } = await knownPuzzles(store, fields);
      return [...authored, ...played];
    },
    knownFields: KNOWN_PUZZLE_FIELDS,
  },
};
