import { addDays, type Day, dayNumber } from '@/lib/calendar/day';
import { alphabetically } from '@/lib/soletra/rules/letters';
import type { Puzzle } from '@/lib/soletra/rules/puzzle';
import { ContentError } from '@/scripts/content/files';
import { type Candidate, hiveId, hiveOf } from './candidates';
import { Schedule } from './schedule';
import { seededOrder } from './seeded';

/** Where an empty calendar begins. */
const OPENING_DAY: Day = '2026-12-01';

/** A deploy may lag, so the site may still be serving the old files of these days after today. */
const FROZEN_DAYS = 7;

/** Letter sets take over four years to run out, so a repeat nearer than this is never the generator's. */
const REPEAT_DISTANCE_DAYS = 3 * 365;

export type ExistingDay = { day: Day; letters: string; generated: boolean };

export type Horizon = { today: Day; until: Day };

function daysBetween(first: Day, last: Day): Day[] {
  const length = Math.max(0, dayNumber(last) - dayNumber(first) + 1);
  return Array.from({ length }, (_, offset) => addDays(first, offset));
}

const repeats = (a: ExistingDay, b: ExistingDay): boolean =>
  Math.abs(dayNumber(a.day) - dayNumber(b.day)) < REPEAT_DISTANCE_DAYS &&
  hiveOf(a.letters).set === hiveOf(b.letters).set;

function arrangeLetters(day: Day, { set, centre }: Candidate): string {
  const outer = [...set].filter((letter) => letter !== centre);
  return centre + seededOrder(outer, day, (letter) => letter).join('');
}

const toPuzzle = (letters: string, { words }: Candidate): Puzzle => ({
  letters,
  words: words.toSorted(alphabetically),
});

/** The puzzles of the days that the generator may write. A day keeps its letters while they qualify. */
export function planCalendar(
  existing: ExistingDay[],
  candidates: Candidate[],
  { today, until }: Horizon,
): Map<Day, Puzzle> {
  // A frozen day without a file is played with a stand-in, so giving it a file would change it too.
  const firstOpenDay = existing.length === 0 ? OPENING_DAY : addDays(today, FROZEN_DAYS + 1);
  const isOpen = ({ day, generated }: ExistingDay): boolean => generated && day >= firstOpenDay;
  const owners = existing.filter(({ generated }) => !generated);
  const candidatesById = new Map(candidates.map((candidate) => [hiveId(candidate), candidate]));
  const taken = new Set(existing.map(({ day }) => day));
  const vacant = daysBetween(firstOpenDay, until).filter((day) => !taken.has(day));
  const schedule = new Schedule();
  const plan = new Map<Day, Puzzle>();

  for (const { day, letters } of existing.filter((each) => !isOpen(each)))
    schedule.place(day, hiveOf(letters));

  for (const open of existing.filter(isOpen)) {
    const same = candidatesById.get(hiveId(hiveOf(open.letters)));
    const [kept] = schedule.fitting(open.day, same ? [same] : []);
    if (kept && !owners.some((owner) => repeats(owner, open))) {
      schedule.place(open.day, kept);
      plan.set(open.day, toPuzzle(open.letters, kept));
    } else {
      vacant.push(open.day);
    }
  }

  for (const day of vacant.sort()) {
    const chosen = schedule.choose(day, candidates);
    if (!chosen)
      throw new ContentError([`${day}: the word bank has no puzzle that fits between its neighbours`]);
    schedule.place(day, chosen);
    plan.set(day, toPuzzle(arrangeLetters(day, chosen), chosen));
  }
  return plan;
}
