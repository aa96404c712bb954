import { PACKED_BANK_EXTRAS, PACKED_EXTRAS } from '@/content/generated/extras';
import { EXTRA_VERDICTS, type ExtraVerdict } from '../rules/guess';
import { shapeFault } from '../rules/letters';
import { SPELLING_SEPARATOR } from '../rules/puzzle';
import { sealDictionary } from '../rules/sealed';
import { findWords, keysWithin } from './word-graph';

/** The bank's words come last, so that its verdict on a spelling overrides VERO's. */
const GRAPHS = [PACKED_EXTRAS, PACKED_BANK_EXTRAS];

const tagsBySpelling = (key: string): Map<string, number> =>
  new Map(GRAPHS.flatMap((packed) => findWords(packed, key)).map(({ text, tag }) => [text, tag]));

/** The real words whose `fold` is `key`, required ones included and offensive ones left out. Ç is not C. */
export const extraSpellings = (key: string): string[] => [...tagsBySpelling(key).keys()].sort();

/** The verdict gives a reason only if it holds for every spelling, since a player need not type accents. */
export function extraVerdict(key: string): ExtraVerdict {
  const [tag = 0, ...others] = new Set(tagsBySpelling(key).values());
  return (others.length === 0 && EXTRA_VERDICTS[tag]) || 'extra';
}

/** Every real word of a hive, sealed. */
export const sealedRealWords = (letters: string): string[] =>
  sealDictionary(
    letters,
    [...new Set(GRAPHS.flatMap((packed) => keysWithin(packed, letters)))]
      .filter((key) => !shapeFault(letters, key))
      .map((key) => ({
        key,
        text: extraSpellings(key).join(SPELLING_SEPARATOR),
        verdict: extraVerdict(key),
      })),
  );
