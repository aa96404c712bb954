import { fold } from '../rules/letters';
import { bankWords } from '../words/bank';
import { extraSpellings } from '../words/extras';
import { barredIn, offensiveIn } from '../words/offensive';
import type { Lexicon } from './puzzle-faults';

/** What the site knows of Portuguese, for reading what a player wrote. */
export const LEXICON: Lexicon = {
  isWord: (text) => extraSpellings(fold(text)).length > 0,
  barredIn,
  offensiveIn,
  bankWords,
};
