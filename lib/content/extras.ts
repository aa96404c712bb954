import { PACKED_BANK_EXTRAS, PACKED_EXTRAS } from '@/content/generated/extras';
import { shapeFault } from '../games/soletra/letters';
import { SPELLING_SEPARATOR } from '../games/soletra/puzzle';
import { sealWord } from '../games/soletra/sealed';
import { findSpellings, keysWithin } from './word-graph';

/** The real words whose `fold` is `key`, required ones included and offensive ones left out. Ç is not C. */
export const extraSpellings = (key: string): string[] =>
  [...findSpellings(PACKED_EXTRAS, key), ...findSpellings(PACKED_BANK_EXTRAS, key)].sort();

/** Every real word of a hive, sealed. Sorted by digest, so that the order tells nothing. */
export const sealedRealWords = (letters: string): string[] =>
  [...new Set([PACKED_EXTRAS, PACKED_BANK_EXTRAS].flatMap((packed) => keysWithin(packed, letters)))]
    .filter((key) => !shapeFault(letters, key))
    .map((key) => sealWord(letters, { key, text: extraSpellings(key).join(SPELLING_SEPARATOR) }))
    .sort();
