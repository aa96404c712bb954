import { PACKED_BANK_EXTRAS, PACKED_EXTRAS } from '@/content/generated/extras';
import type { RealWord } from '../rules/guess';
import { shapeFault } from '../rules/letters';
import { sealDictionary } from '../rules/sealed';
import { findWords, keysWithin, TAGS } from './word-graph';

/** The bank's words come last, so that its verdict on a spelling overrides VERO's. */
const GRAPHS = [PACKED_EXTRAS, PACKED_BANK_EXTRAS];

const tagsBySpelling = (key: string): Map<string, number> =>
  new Map(GRAPHS.flatMap((packed) => findWords(packed, key)).map(({ text, tag }) => [text, tag]));

/** The real words whose `fold` is `key`, required ones included and offensive ones left out. Ç is not C. */
export const extraSpellings = (key: string): string[] => [...tagsBySpelling(key).keys()].sort();

/** A player need not type accents, so a key gets the first of these verdicts that any of its spellings has. */
const KINDEST_FIRST: RealWord['verdict'][] = ['extra-known', 'extra', 'plural', 'conjugated'];

/** How a guess with this key is judged when it is not an answer. */
export function realWord(key: string): RealWord | undefined {
  const tags = [...tagsBySpelling(key)];
  for (const verdict of KINDEST_FIRST) {
    const spellings = tags.flatMap(([text, tag]) => (TAGS[tag] === verdict ? text : []));
    if (spellings.length > 0) return { verdict, spellings: spellings.sort() };
  }
  return undefined;
}

/** Every real word of a hive, sealed. */
export const sealedRealWords = (letters: string): string[] =>
  sealDictionary(
    letters,
    [...new Set(GRAPHS.flatMap((packed) => keysWithin(packed, letters)))].flatMap((key) => {
      const word = !shapeFault(letters, key) && realWord(key);
      return word ? { key, ...word } : [];
    }),
  );
