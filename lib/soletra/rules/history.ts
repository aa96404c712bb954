import { addDays, type Day, dayNumber } from '../../calendar/day';
import { bestStreak, type Run, runsOf, streakOn } from '../../games/streak';
import type { Game } from './game';
import { PERFECT_RANK } from './score';
import { view } from './view';

/** What streaks and the calendar need to know of a day. */
export type DaySummary = { rank: number; played: boolean; onItsDay: boolean; ended: boolean };

export type History = Map<Day, DaySummary>;

const FLAGS = ['played', 'onItsDay', 'ended'] as const;
const UNTOUCHED = '..';
const WIDTH = UNTOUCHED.length;

export const yearOf = (day: Day): number => Number(day.slice(0, 4));

export function summarise(game: Game, day: Day): DaySummary {
  const { found, firstWordOn, ended } = game.progress;
  return { rank: view(game).rank, played: found.length > 0, onItsDay: firstWordOn === day, ended };
}

/** A year is packed as two characters a day from 1 January: the rank, then the flags as a hex digit. */
export function packDay(packedYear: string, day: Day, summary: DaySummary): string {
  const at = (dayNumber(day) - dayNumber(`${yearOf(day)}-01-01`)) * WIDTH;
  const flags = FLAGS.reduce((bits, flag, bit) => bits | (Number(summary[flag]) << bit), 0);
  const before = packedYear.slice(0, at).padEnd(at, UNTOUCHED);
  return `${before}${summary.rank}${flags.toString(16)}${packedYear.slice(at + WIDTH)}`;
}

export function unpackYear(year: number, packedYear: string): [Day, DaySummary][] {
  return [...packedYear.matchAll(/\d[\da-f]/g)].map(({ 0: cell, index }) => {
    const flags = Number.parseInt(cell.charAt(1), 16);
    const has = (flag: (typeof FLAGS)[number]): boolean => Boolean((flags >> FLAGS.indexOf(flag)) & 1);
    return [
      addDays(`${year}-01-01`, index / WIDTH),
      { rank: Number(cell.charAt(0)), played: has('played'), onItsDay: has('onItsDay'), ended: has('ended') },
    ];
  });
}

/** Merges one year from two devices. Each day gets the better rank and the flags of both. */
export function mergeYears(a: string, b: string): string {
  return Array.from({ length: Math.max(a.length, b.length) / WIDTH }, (_, day) => {
    const cells = [a, b]
      .map((year) => year.slice(day * WIDTH, (day + 1) * WIDTH))
      .filter((cell) => /^\d/.test(cell));
    if (cells.length === 0) return UNTOUCHED;
    const flags = cells.reduce((bits, cell) => bits | Number.parseInt(cell.charAt(1), 16), 0);
    return `${Math.max(...cells.map((cell) => Number(cell.charAt(0))))}${flags.toString(16)}`;
  }).join('');
}

export type Statistics = { played: number; streak: number; bestStreak: number; daysByRank: number[] };

/** A day counts for a streak when a word was found on its own date. */
export const streakRuns = (history: History): Run[] =>
  runsOf([...history].flatMap(([day, { played, onItsDay }]) => (played && onItsDay ? day : [])));

/** The streak as it stood at the end of a day. It is 0 if that day did not count, as when it was played later. */
export function streakEndingOn(history: History, day: Day): number {
  const runs = streakRuns(history).filter(([, last]) => last >= dayNumber(day));
  return streakOn(runs, day);
}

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
