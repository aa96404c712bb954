import type { Day } from '../../calendar/day';
import { bestStreak, type Run, runsOf, streakOn } from '../../games/streak';
import type { History } from './history';
import { PERFECT_RANK } from './ranks';

export type Statistics = { played: number; streak: number; bestStreak: number; daysByRank: number[] };

/** A day counts for a streak when a word was found on its own date. */
export const streakRuns = (history: History): Run[] =>
  runsOf([...history].flatMap(([day, { played, onItsDay }]) => (played && onItsDay ? day : [])));

export function statistics(history: History, today: Day): Statistics {
  const played = [...history].filter(([, summary]) => summary.played);
  const runs = streakRuns(history);
  return {
    played: played.length,
    streak: streakOn(runs, today),
    bestStreak: bestStreak(runs),
    daysByRank: Array.from(
      { length: PERFECT_RANK + 1 },
      (_, rank) => played.filter(([, day]) => day.rank === rank).length,
    ),
  };
}
