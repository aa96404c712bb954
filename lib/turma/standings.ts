// A turma's day and week, from its members' results. Players' ids stay behind.
import { addDays, type Day, mondayOf } from '../calendar/day';
import { type DayResult, findersOf } from '../games/soletra/day-result';
import { listName } from '../games/soletra/list-name';
import type { Answer } from '../games/soletra/puzzle';
import { placed } from '../places';
import type { Member } from './roster';

/** A member's result on a day, if they have one. */
export type Results = (member: Member, day: Day) => DayResult | undefined;

export type Named = { id: number; name: string };

export type DayRow = Named & Pick<DayResult, 'points' | 'words' | 'pangrams' | 'clues'> & { place: number };

export type DayStandings = {
  rows: DayRow[];
  /** Those who have found no word. */
  absent: Named[];
  /** How many of the day's words anyone has found. */
  together: number;
  /** Null until the viewer has ended the day. */
  finders: { answer: Answer; by: Named[] }[] | null;
};

const named = ({ id, name }: Named): Named => ({ id, name });

/** Joining does not rewrite the weeks before. */
const presentIn = (members: Member[], day: Day): Member[] =>
  members.filter(({ joinedOn }) => mondayOf(joinedOn) <= day);

export function dayStandings(
  members: Member[],
  results: Results,
  day: Day,
  answers: Answer[],
  viewer: Member,
): DayStandings {
  const present = presentIn(members, day);
  const played = present.flatMap((member) => {
    const result = results(member, day);
    return result?.words ? { ...result, ...named(member) } : [];
  });
  const list = listName(answers);
  const finders = findersOf(
    answers,
    played.filter((result) => result.list === list),
  );
  const rows = played.map(({ id, name, points, words, pangrams, clues }) => ({
    id,
    name,
    points,
    words,
    pangrams,
    clues,
  }));
  return {
    rows: placed(rows, ({ points }) => points),
    absent: present.filter((member) => !played.some(({ id }) => id === member.id)).map(named),
    together: finders.filter(({ length }) => length > 0).length,
    finders: results(viewer, day)?.ended
      ? answers.map((answer, place) => ({ answer, by: finders[place]?.map(named) ?? [] }))
      : null,
  };
}

export const daysOfWeek = (day: Day): Day[] =>
  Array.from({ length: 7 }, (_, nth) => addDays(mondayOf(day), nth));

export type WeekRow = Named & { points: number; byDay: number[]; place: number };

/** Only words found on their own day count, so seeing the answers later wins nothing. */
export function weekStandings(members: Member[], results: Results, day: Day): WeekRow[] {
  const rows = presentIn(members, day).map((member) => {
    const byDay = daysOfWeek(day).map((one) => results(member, one)?.timelyPoints ?? 0);
    return { ...named(member), byDay, points: byDay.reduce((sum, points) => sum + points) };
  });
  return placed(
    rows.filter(({ points }) => points > 0),
    ({ points }) => points,
  );
}
