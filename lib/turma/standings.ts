// A turma's day and week, from its members' results. Nothing that it gives holds a player's id.

import { addDays, type Day, mondayOf } from '../calendar/day';
import type { DailyGame } from '../games/daily-game';
import { withPositions } from '../positions';
import type { Member } from './roster';

/** A member's result in a game on a day, if they have one. */
export type Results = <Result>(game: DailyGame<Result>, member: Member, day: Day) => Result | undefined;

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
  members.filter(({ joinedOn }) => mondayOf(joinedOn) <= day);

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
    rows: withPositions(played, ({ points }) => points),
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

export type WeekRow = Named & { points: number; byDay: number[]; position: number };

export function weekStandings<Result>(
  game: DailyGame<Result>,
  members: Member[],
  results: Results,
  day: Day,
): WeekRow[] {
  const rows = presentIn(members, day).map((member) => {
    const byDay = daysOfWeek(day).map((one) => {
      const result = results(game, member, one);
      return result === undefined ? 0 : (game.league?.weekPoints(result) ?? 0);
    });
    return { ...named(member), byDay, points: byDay.reduce((sum, points) => sum + points) };
  });
  return withPositions(
    rows.filter(({ points }) => points > 0),
    ({ points }) => points,
  );
}
