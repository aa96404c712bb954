import { PACKED_EVERYDAY, PACKED_KNOWN } from '@/content/generated/bank';
import { alphabetically } from '../rules/letters';
import { letterSet, unpackWords } from './packed-bank';

/** The easier of a hive's required words. */
export const everydayWords = (letters: string): string[] => unpackWords(PACKED_EVERYDAY, letters);

/** Every required word that a hive allows, alphabetically. Ç is a letter of its own. */
export const bankWords = (letters: string): string[] =>
  [...everydayWords(letters), ...unpackWords(PACKED_KNOWN, letters)].sort(alphabetically);

/** Every set of seven letters that makes an everyday pangram. */
export const everydayHives = (): string[] => PACKED_EVERYDAY.match(/(?<=\n)[a-zç]{7}(?= )/g) ?? [];

export const isRequired = (spelling: string): boolean => bankWords(letterSet(spelling)).includes(spelling);
