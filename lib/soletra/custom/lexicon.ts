import { fold } from '../rules/letters';
import { bankWords } from '../words/bank';
import { extraSpellings } from '../words/extras';
import { barredIn, offensiveIn } from '../words/offensive';
import type { Lexicon } from './puzzle-faults';

/** Model-labelled. The bank does not put these in a custom puzzle. They still count as extras, and an author may add them. */
const UNFIT_FOR_A_CLASS = new Set(
  `amante bago bumbum cabaré calcinha cocô cueca ereto gostosa harém mama mamada mamar mamilo meter nádega nudez pelada
  pelado perereca pinto piranha porre sarro seio sensual sexo sexual tanga teta traseiro trouxa vadio veado virgem xixi`.split(
    /\s+/,
  ),
);

/** What the site knows of Portuguese, for reading what a player wrote. */
export const LEXICON: Lexicon = {
  isWord: (text) => extraSpellings(fold(text)).length > 0,
  barredIn,
  offensiveIn,
  bankWords: (letters) => bankWords(letters).filter((word) => !UNFIT_FOR_A_CLASS.has(word)),
};
