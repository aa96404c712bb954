import { fold } from '../games/soletra/letters';
import type { Lexicon } from '../games/soletra/puzzle-faults';
import { bankWords } from './bank';
import { extraSpellings } from './extras';
import { barredIn, offensiveIn } from './offensive';

/** What the site knows of Portuguese, for reading what a player wrote. */
export const LEXICON: Lexicon = {
  isWord: (text) => extraSpellings(fold(text)).length > 0,
  barredIn,
  offensiveIn,
  bankWords,
};
