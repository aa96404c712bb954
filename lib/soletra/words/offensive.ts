import { OFFENSIVE_SPELLINGS } from '@/content/generated/offensive';
import { fold } from '../rules/letters';
import { extraSpellings } from './extras';

/** No listed form is longer, and normalising thousands of stacked accents takes seconds. */
const WORD = /[\p{L}\p{M}]{1,60}/gu;
/** Innocent uses of a barred word, such as the woodpecker's name. */
const INNOCENT_PHRASES = /\bpicas?[- ](paus?|flor(es)?)\b|\b(que|se|não) pica\b/giu;
/** Coarse words that are innocent when they describe a break-in or a delayed effect. */
const LITERAL_USES = /\b(porta|cofre)s? arrombad[oa]s?\b|\b(efeito|movimento|uniformemente) retardado\b/giu;

const bare = (word: string): string => fold(word).replaceAll('ç', 'c');

const SPELLINGS = new Set(OFFENSIVE_SPELLINGS.split(' '));
const BARE_SPELLINGS = new Set([...SPELLINGS].map(bare));

/** With other accents, a word is offensive only if it could be no other: "cágado" is a turtle. */
const isOffensive = (word: string): boolean =>
  SPELLINGS.has(word) || (BARE_SPELLINGS.has(bare(word)) && extraSpellings(fold(word)).length === 0);

const wordsIn = (text: string): string[] =>
  text
    .replace(/\p{Cf}/gu, '')
    .replace(INNOCENT_PHRASES, ' ')
    .replace(LITERAL_USES, ' ')
    .match(WORD)
    ?.map((word) => word.normalize('NFKC').toLowerCase()) ?? [];

/** The first word that no list may hold, in lower case. Sensitive words are allowed. */
export const barredIn = (text: string): string | undefined => wordsIn(text).find(isOffensive);

/** The first barred or coarse word in a title or a clue, in lower case. */
export const offensiveIn = (text: string): string | undefined =>
  wordsIn(text).find((word) => isOffensive(word) || COARSE_WORDS.has(bare(word)));

// Model-labelled. The bank leaves these out as too short or no words, or allows them as sensitive.

const OBSCENITIES = 'cu cus cuzinho cuzinhos fodase fodasse fodace fudase putaquepariu filhodaputa';
const ABBREVIATIONS = 'fdp fdps pqp vsf vsfd vtnc vtmnc tnc tmnc krl crlh pnc';
const INSULTS = ['arrombado', 'arrombada', 'retardado', 'retardada', 'mongoloide'];

/** Refused in what a player writes freely, with any accents. */
export const COARSE_WORDS = new Set([
  ...`${OBSCENITIES} ${ABBREVIATIONS}`.split(' '),
  ...INSULTS.flatMap((word) => [word, `${word}s`]),
]);
