import { type Day, dayNumber } from '@/lib/calendar/day';
import type { History } from './history';
import { PERFECT_RANK } from './ranks';

export type Statistics = { played: number; streak: number; bestStreak: number; daysByRank: number[] };

/** A day counts for a streak when a word was found on its own date. Today may still be played. */
export function statistics(history: History, today: Day): Statistics {
  const played = [...history].filter(([, summary]) => summary.played);
  const counting = played.filter(([, { onItsDay }]) => onItsDay).map(([day]) => dayNumber(day));
  const runEndingOn = new Map<number, number>();
  for (const day of counting.sort((a, b) => a - b)) runEndingOn.set(day, (runEndingOn.get(day - 1) ?? 0) + 1);
  return {
    played: played.length,
    streak: runEndingOn.get(dayNumber(today)) ?? runEndingOn.get(dayNumber(today) - 1) ?? 0,
    bestStreak: Math.max(0, ...runEndingOn.values()),
    daysByRank: Array.from(
      { length: PERFECT_RANK + 1 },
      (_, rank) => played.filter(([, day]) => day.rank === rank).length,
    ),
  };
}
