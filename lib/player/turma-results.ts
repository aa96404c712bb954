// What a player's own writes tell their turmas, and the crowd.

import { z } from 'zod';
import { addDays, type Day, dayAt, dayNumber } from '../calendar/day';
import { dailySource, gameOn, type Source } from '../content/source';
import { type DayResult, dayResult } from '../games/soletra/day-result';
import type { Game } from '../games/soletra/game';
import { answersOf } from '../games/soletra/puzzle';
import { crowdEcho } from '../records/crowd';
import { renewal } from '../records/turma';
import { challengeEchoes, oldestDayKept, resultEchoes } from '../records/turma-week';
import { recordFormat } from '../store/record';
import { type Echo, type Fields, unlessCorrupt } from '../store/store';
import { CHALLENGES, challengeScoresOf } from './blackjack-fields';
import { playerField } from './field';
import { recentIn, recentList } from './recent';
import { progressField } from './soletra-fields';

/** An entry's id is the turma's. Its limit is in `turma-tie.ts`. */
export const TURMAS = recentList('turmas', { limit: Number.POSITIVE_INFINITY });

/** Picks the player's place in each day's crowd. Unlike their id it goes when they erase, and then nothing leads to those places. */
export const CROWD_SEED = playerField('crowd', {
  record: recordFormat({ kind: 'crowd seed', schema: z.number() }),
  merge: (kept) => kept,
});

/** `fields` are as the write leaves them. */
export function echoesOfPlay(
  playerId: string,
  fields: Fields,
  { day, puzzle }: Source,
  before: Game,
  after: Game,
): Echo[] {
  if (day === null) return [];
  const [old, result] = [dayResult(before, day, answersOf(puzzle)), dayResult(after, day, answersOf(puzzle))];
  if (JSON.stringify(old) === JSON.stringify(result)) return [];
  const turmas = unlessCorrupt(() => recentIn(fields, TURMAS)) ?? [];
  return [
    ...(result.words > old.words ? [crowdEcho(CROWD_SEED.in(fields) ?? 0, day, result)] : []),
    ...turmas.flatMap(({ id }) => resultEchoes(id, playerId, new Map([[day, result]]), dayAt(Date.now()))),
    ...(old.words === 0 ? turmas.map(({ id }) => renewal(id)) : []),
  ];
}

/** Nothing until the day's try is finished. `fields` are as the write leaves them. */
export function echoesOfChallenge(playerId: string, fields: Fields, day: Day): Echo[] {
  const score = challengeScoresOf(fields)(day);
  if (score === undefined) return [];
  return (unlessCorrupt(() => recentIn(fields, TURMAS)) ?? []).flatMap(({ id }) => [
    ...challengeEchoes(id, playerId, (one) => (one === day ? score : undefined), dayAt(Date.now())),
    renewal(id),
  ]);
}

function daysKept(today: Day): Day[] {
  const oldest = oldestDayKept(today);
  return Array.from({ length: dayNumber(today) - dayNumber(oldest) + 1 }, (_, nth) => addDays(oldest, nth));
}

/** The fields from which `echoesOfHistory` works. */
export const resultFields = (today: Day): string[] => [
  CHALLENGES.name,
  ...daysKept(today).map((day) => progressField(day).name),
];

/** All that a player has done in the weeks that a turma keeps. */
export function echoesOfHistory(playerId: string, fields: Fields, turmaId: string, today: Day): Echo[] {
  const results = daysKept(today).flatMap((day): [Day, DayResult][] => {
    const progress = unlessCorrupt(() => progressField(day).in(fields));
    if (!progress) return [];
    const source = dailySource(day);
    return [[day, dayResult(gameOn(source, progress), day, answersOf(source.puzzle))]];
  });
  return [
    ...resultEchoes(turmaId, playerId, new Map(results), today),
    ...challengeEchoes(turmaId, playerId, challengeScoresOf(fields), today),
  ];
}
