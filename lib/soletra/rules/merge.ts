import { type Progress, uniteDates } from './game';
import { uniteByKey, uniteWords } from './guess';
import { isSameHive } from './letters';

/** One puzzle as played on two devices. Merging again changes nothing. */
export function mergeProgress(a: Progress, b: Progress): Progress {
  const [fuller, lesser] = b.found.length > a.found.length ? [b, a] : [a, b];
  const other = isSameHive(a.letters, b.letters)
    ? lesser
    : { ...lesser, found: [], extras: [], clues: [], starts: [] };
  return {
    letters: fuller.letters,
    ...uniteWords(fuller.letters, fuller, other),
    ...uniteDates(fuller.letters, fuller, other),
    hinted: a.hinted || b.hinted,
    clues: uniteByKey(fuller.letters, fuller.clues, other.clues),
    starts: uniteByKey(fuller.letters, fuller.starts, other.starts),
  };
}
