// A turma's day and week, from its members' results. Nothing that it gives holds a player's id.

import { addDays, type Day, dayAt, mondayOf } from '../calendar/day';
import type { DailyGame } from '../games/daily-game';
import { withPositions } from '../positions';
import { type Member, withRows } from './roster';

/** A member's result in a game on a day, if they have one. With `'at-close'`, as it stood when its week closed. */
export type Results = <Result>(
  game: DailyGame<Result>,
  member: Member,
  day: Day,
  when?: 'at-close',
) => Result | undefined;

/** A week stays open until noon on Monday, so that words typed offline on Sunday can arrive. */
export const WEEK_GRACE_MS = 12 * 3_600_000;

/** Every week before this Monday is closed. */
export const firstOpenMonday = (now: number): Day => mondayOf(dayAt(now - WEEK_GRACE_MS));

export type Named = { id: number; name: string };

export type DayRow<Result = unknown> = Named & { points: number; position: number; result: Result };

export type DayStandings<Result = unknown> = {
  rows: DayRow<Result>[];
  /** Those who have not played. */
  absent: Named[];
  /** `finders` is null until the viewer may see the words. */
  goal?: { found: number; total: number; finders: { word: string; by: Named[] }[] | null };
};

const named = ({ id, name }: Named): Named => ({ id, name });

/** A member counts from the week in which they joined. */
const presentIn = (members: Member[], day: Day): Member[] =>
  withRows(members).filter(({ joinedOn }) => mondayOf(joinedOn) <= day);

export function dayStandings<Result>(
  game: DailyGame<Result>,
  members: Member[],
  results: Results,
  day: Day,
  viewer: Member,
): DayStandings<Result> {
  const present = presentIn(members, day);
  const played = present.flatMap((member) => {
    const result = results(game, member, day);
    const points = result === undefined ? null : game.score(result);
    return result === undefined || points === null ? [] : { ...named(member), points, result };
  });
  const goal = game.jointGoal?.(
    day,
    played.map(({ result }) => result),
    results(game, viewer, day),
  );
  const names = played.map(named);
  return {
    rows: withPositions(
      played,
      ({ points }) => points,
      ({ result }) => game.helpTaken?.(result) ?? 0,
    ),
    absent: present.filter((member) => !played.some(({ id }) => id === member.id)).map(named),
    goal: goal && {
      ...goal,
      finders:
        goal.finders?.map(({ word, by }) => ({ word, by: by.flatMap((index) => names[index] ?? []) })) ??
        null,
    },
  };
}

export const daysOfWeek = (day: Day): Day[] =>
  Array.from({ length: 7 }, (_, nth) => addDays(mondayOf(day), nth));

export type WeekRow = Named & { points: number; help: number; byDay: number[]; position: number };

export function weekStandings<Result>(
  game: DailyGame<Result>,
  members: Member[],
  results: Results,
  day: Day,
): WeekRow[] {
  const rows = presentIn(members, day).map((member) => {
    const days = daysOfWeek(day).map((one) => {
      const result = results(game, member, one, 'at-close');
      const points = result === undefined ? 0 : (game.league?.weekPoints(result) ?? 0);
      return { points, help: result !== undefined && points > 0 ? (game.helpTaken?.(result) ?? 0) : 0 };
    });
    const total = (part: 'points' | 'help'): number => days.reduce((sum, one) => sum + one[part], 0);
    return {
      ...named(member),
      byDay: days.map(({ points }) => points),
      points: total('points'),
      help: total('help'),
    };
  });
  return withPositions(
    rows.filter(({ points }) => points > 0),
    ({ points }) => points,
    ({ help }) => help,
  );
}
