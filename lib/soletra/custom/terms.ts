// What an author asks of the pupils: how many words to find, and by when.
import type { Day } from '../../calendar/day';
import { foundAnswers, type Game } from '../rules/game';
import { type Answer, answersOf } from '../rules/puzzle';
import type { CustomSource, Source } from '../words/source';

/** With no goal, the goal is every word. With no last day, a word counts whenever it is found. */
export type Terms = { goal: number | null; lastDay: Day | null };

/** A goal never exceeds the list, which may have lost words since the goal was set. */
export const goalOf = ({ goal, puzzle }: CustomSource): number | null =>
  goal ? Math.min(goal, answersOf(puzzle).length) : null;

/** Until its last day is over, a puzzle lists its answers to nobody but its author. */
export const withholdsAnswers = (source: Source, today: Day): boolean =>
  source.day === null && !!source.lastDay && today <= source.lastDay;

/** The words that count in a turma's results. A word that was found before dates were kept always counts. */
export function foundInTime({ lastDay }: CustomSource, game: Game): Answer[] {
  const dates = new Map(game.progress.foundOn);
  return foundAnswers(game).filter(({ key }) => !lastDay || (dates.get(key) ?? lastDay) <= lastDay);
}
