import { OFFENSIVE_SPELLINGS } from '@/content/generated/offensive';
import { fold } from '../games/soletra/letters';
import { extraSpellings } from './extras';

/** No listed form is longer, and normalising thousands of stacked accents takes seconds. */
const WORD = /[\p{L}\p{M}]{1,60}/gu;
/** The woodpecker and what a mosquito does. */
const INNOCENT_PHRASES = /\bpicas?[- ](paus?|flor(es)?)\b|\b(que|se|não) pica\b/giu;

const bare = (word: string): string => fold(word).replaceAll('ç', 'c');

const SPELLINGS = new Set(OFFENSIVE_SPELLINGS.split(' '));
const BARE_SPELLINGS = new Set([...SPELLINGS].map(bare));

/** With other accents, a word is offensive only if it could be no other: "cágado" is a turtle. */
const isOffensive = (word: string): boolean =>
  SPELLINGS.has(word) || (BARE_SPELLINGS.has(bare(word)) && extraSpellings(fold(word)).length === 0);

/** The first offensive word in a title, a clue or a list, in lower case. Sensitive words are allowed. */
export const offensiveIn = (text: string): string | undefined =>
  text
    .replace(/\p{Cf}/gu, '')
    .replace(INNOCENT_PHRASES, ' ')
    .match(WORD)
    ?.map((word) => word.normalize('NFKC').toLowerCase())
    .find(isOffensive);
