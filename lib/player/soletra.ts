import { type Day, isDay } from '../calendar/day';
import { bankWords } from '../content/bank';
import { FIRST_DAY } from '../content/daily';
import { extraSpellings } from '../content/extras';
import { dailySource, type Source } from '../content/source';
import {
  type Game,
  type Move,
  type Progress,
  play,
  type Refusal,
  resume,
  start,
} from '../games/soletra/game';
import { type History, packDay, summarise, unpackYear, yearOf } from '../games/soletra/history';
import { isSameHive } from '../games/soletra/letters';
import { mergeProgress } from '../games/soletra/merge';
import { type View, view } from '../games/soletra/view';
import type { Changes, Fields } from '../store/store';
import { type Player, updatePlayer } from './player';
import { mergeRecent, withRecent } from './recent';
import {
  CUSTOM_PUZZLES,
  progressField,
  progressRecord,
  puzzleIdOfField,
  yearField,
  yearRecord,
} from './soletra-records';

function gameOf({ puzzle }: Source, progress: Progress | undefined): Game {
  if (!progress) return start(puzzle);
  // If the day's file was swapped under the player, their hive plays on with the bank's words.
  const { letters } = progress;
  return resume(
    isSameHive(letters, puzzle.letters) ? puzzle : { letters, words: bankWords(letters) },
    progress,
  );
}

const gameIn = (fields: Fields, source: Source): Game =>
  gameOf(source, progressRecord.decode(fields[progressField(source.id)]));

export const soletraView = (fields: Fields, source: Source): View => view(gameIn(fields, source));

function yearWith(fields: Fields, day: Day, game: Game): Fields {
  const year = yearField(yearOf(day));
  return {
    [year]: yearRecord.encode(packDay(yearRecord.decode(fields[year]) ?? '', day, summarise(game, day))),
  };
}

/** A day goes into its year's summary; a custom puzzle goes into the list of them, and touches no streak. */
function changesFor(fields: Fields, source: Source, game: Game): Changes {
  const saved = { [progressField(source.id)]: progressRecord.encode(game.progress) };
  if (source.day !== null) return { ...saved, ...yearWith(fields, source.day, game) };
  return { ...saved, ...withRecent(fields, CUSTOM_PUZZLES, { id: source.id, title: source.title }) };
}

function yearsUpTo(today: Day): number[] {
  const first = Math.min(yearOf(FIRST_DAY), yearOf(today));
  return Array.from({ length: yearOf(today) - first + 1 }, (_, passed) => first + passed);
}

export const historyFields = (today: Day): string[] => yearsUpTo(today).map(yearField);

export const historyIn = (fields: Fields, today: Day): History =>
  new Map(
    yearsUpTo(today).flatMap((year) => unpackYear(year, yearRecord.decode(fields[yearField(year)]) ?? '')),
  );

export type Verdict = Refusal | 'found' | 'extra';

export type SoletraOutcome = { view: View; verdict: Verdict };

export function playSoletra(player: Player, source: Source, move: Move): Promise<SoletraOutcome> {
  const index = source.day === null ? CUSTOM_PUZZLES.field : yearField(yearOf(source.day));
  return updatePlayer<SoletraOutcome>(player, [progressField(source.id), index], (fields) => {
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

export function mergeSoletra(kept: Fields, joining: Fields): Changes {
  const changes: Fields = {};
  const years = { ...kept };
  for (const [name, text] of Object.entries(joining)) {
    const id = puzzleIdOfField(name);
    const theirs = id && progressRecord.decode(text);
    if (!id || !theirs) continue;
    const ours = progressRecord.decode(kept[name]);
    const progress = ours ? mergeProgress(ours, theirs) : theirs;
    const year = isDay(id) ? yearWith(years, id, gameOf(dailySource(id), progress)) : {};
    Object.assign(years, year);
    Object.assign(changes, year, { [name]: progressRecord.encode(progress) });
  }
  return { ...changes, ...mergeRecent(CUSTOM_PUZZLES, kept, joining) };
}
