// What an author asks of the pupils: how many words to find, and by when.
import { type Day, isDay } from '../../calendar/day';
import { accept, type Result, refuse } from '../../result';
import { foundAnswers, type Game } from '../rules/game';
import { type Answer, answersOf } from '../rules/puzzle';
import type { CustomSource, Source } from '../words/source';

/** With no goal, the goal is every word. With no last day, a word counts whenever it is found. */
export type Terms = { goal: number | null; lastDay: Day | null };

export type TermsFault = { code: 'bad-goal'; limit: number } | { code: 'bad-day' };

/** Reads the terms that were typed, for a list of `size` words. A day may be written as 2027-03-05 or 5/3/2027. */
export function readTerms(
  typed: { goal?: string; lastDay?: string },
  size: number,
): Result<Partial<Terms>, TermsFault> {
  const goal = typed.goal?.trim();
  const lastDay = typed.lastDay
    ?.trim()
    .replace(
      /^(\d\d?)\/(\d\d?)\/(\d{4})$/,
      (_, day, month, year) => `${year}-${month.padStart(2, '0')}-${day.padStart(2, '0')}`,
    );
  if (goal && !(/^\d+$/.test(goal) && Number(goal) >= 1 && Number(goal) <= size))
    return refuse({ code: 'bad-goal', limit: size });
  if (lastDay && !isDay(lastDay)) return refuse({ code: 'bad-day' });
  return accept({
    ...(goal !== undefined && { goal: Number(goal) || null }),
    ...(lastDay !== undefined && { lastDay: lastDay || null }),
  });
}

/** A goal never exceeds the list, which may have lost words since the goal was set. */
export const goalOf = ({ goal, puzzle }: CustomSource): number | null =>
  goal ? Math.min(goal, answersOf(puzzle).length) : null;

/** Until its last day is over, a puzzle lists its answers to nobody but its author. */
export const withholdsAnswers = (source: Source, today: Day): boolean =>
  source.day === null && !!source.lastDay && today <= source.lastDay;

/** Whether a key's date is no later than the last day. A key from before dates were kept is always in time. */
function inTime(lastDay: Day | null, dated: [string, Day][] | undefined): (key: string) => boolean {
  const dates = new Map(dated);
  return (key) => !lastDay || (dates.get(key) ?? lastDay) <= lastDay;
}

/** The words that count in a turma's results. */
export function foundInTime({ lastDay }: CustomSource, game: Game): Answer[] {
  const counts = inTime(lastDay, game.progress.foundOn);
  return foundAnswers(game).filter(({ key }) => counts(key));
}

/** How many clues count in a turma's results. */
export const cluesInTime = ({ lastDay }: CustomSource, { progress }: Game): number =>
  progress.clues.filter(inTime(lastDay, progress.cluedOn)).length;
