import type { Day } from '../calendar/day';
import { FIRST_DAY } from '../content/daily';
import { extraSpellings } from '../content/extras';
import { gameOn, type Source } from '../content/source';
import { type Game, type Move, play, type Refusal } from '../games/soletra/game';
import { type History, unpackYear, yearOf } from '../games/soletra/history';
import { type View, view } from '../games/soletra/view';
import type { Changes, Fields } from '../store/store';
import { type Player, updatePlayer } from './player';
import { type RecentEntry, withRecent } from './recent';
import { CUSTOM_PUZZLES, progressField, withDaySummary, yearField } from './soletra-fields';

const gameIn = (fields: Fields, source: Source): Game => gameOn(source, progressField(source.id).in(fields));

export const soletraView = (fields: Fields, source: Source): View => view(gameIn(fields, source));

/** A day goes into its year's summary; a custom puzzle goes into the list of them, and touches no streak. */
function changesFor(fields: Fields, source: Source, game: Game): Changes {
  const saved = progressField(source.id).set(game.progress);
  if (source.day !== null) return { ...saved, ...withDaySummary(fields, source.day, game) };
  return { ...saved, ...withRecent(fields, CUSTOM_PUZZLES, { id: source.id, title: source.title }) };
}

function yearsUpTo(today: Day): number[] {
  const first = Math.min(yearOf(FIRST_DAY), yearOf(today));
  return Array.from({ length: yearOf(today) - first + 1 }, (_, passed) => first + passed);
}

export const historyFields = (today: Day): string[] => yearsUpTo(today).map((year) => yearField(year).name);

export const historyIn = (fields: Fields, today: Day): History =>
  new Map(yearsUpTo(today).flatMap((year) => unpackYear(year, yearField(year).in(fields) ?? '')));

export type Verdict = Refusal | 'found' | 'extra';

export type SoletraOutcome = { view: View; verdict: Verdict };

export function playSoletra(player: Player, source: Source, move: Move): Promise<SoletraOutcome> {
  const index = source.day === null ? CUSTOM_PUZZLES : yearField(yearOf(source.day));
  return updatePlayer<SoletraOutcome>(player, [progressField(source.id).name, index.name], (fields) => {
    const game = gameIn(fields, source);
    const result = play(game, move, extraSpellings);
    if (!result.ok) return { outcome: { view: view(game), verdict: result.refusal } };
    const isExtra = result.state.progress.extras !== game.progress.extras;
    return {
      outcome: { view: view(result.state), verdict: isExtra ? 'extra' : 'found' },
      changes: changesFor(fields, source, result.state),
    };
  });
}

export const rememberPuzzle = (player: Player, entry: RecentEntry): Promise<null> =>
  updatePlayer(player, [CUSTOM_PUZZLES.name], (fields) => ({
    outcome: null,
    changes: withRecent(fields, CUSTOM_PUZZLES, entry),
  }));
