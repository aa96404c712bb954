import { MAX_EXTRAS, type Progress } from './game';
import { isSameHive } from './letters';
import { keyOfText } from './puzzle';

/** One puzzle as played on two devices. Merging again changes nothing. */
export function mergeProgress(a: Progress, b: Progress): Progress {
  const [fuller, other] = b.found.length > a.found.length ? [b, a] : [a, b];
  const unite = (own: string[], others: string[]): string[] => {
    const keyOf = (text: string): string => keyOfText(fuller.letters, text);
    const keys = new Set(own.map(keyOf));
    return isSameHive(a.letters, b.letters)
      ? [...own, ...others.filter((text) => !keys.has(keyOf(text)))]
      : own;
  };
  return {
    letters: fuller.letters,
    found: unite(fuller.found, other.found),
    extras: unite(fuller.extras, other.extras).slice(-MAX_EXTRAS),
    firstWordOn: [a.firstWordOn, b.firstWordOn].filter((day) => day !== null).sort()[0] ?? null,
    ended: a.ended || b.ended,
    hinted: a.hinted || b.hinted,
    clues: unite(fuller.clues, other.clues),
  };
}
