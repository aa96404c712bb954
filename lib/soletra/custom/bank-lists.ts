// The two lists that the bank offers for seven letters.
import { answersOf, spellingsOf } from '../rules/puzzle';
import { bankWords, everydayWords } from '../words/bank';
import type { Edit, Written } from './puzzle-edit';

/** The short list is sized for one lesson and one printed page. */
const SHORT_LIST_SIZE = 20;

/** Everyday words of every length, with a pangram if there is one. */
export function shortList(letters: string): string[] {
  const answers = answersOf({ letters, words: everydayWords(letters) });
  const pangram = answers.filter((answer) => answer.pangram).slice(0, 1);
  const others = answers.filter((answer) => answer !== pangram[0]);
  const size = Math.min(others.length, SHORT_LIST_SIZE - pangram.length);
  const spread = Array.from(
    { length: size },
    (_, nth) => others[Math.floor((nth * others.length) / size)] ?? [],
  );
  return [...spread.flat(), ...pangram].flatMap(({ text }) => spellingsOf(text));
}

const BANK_LISTS = { short: shortList, full: bankWords };

export type BankList = keyof typeof BANK_LISTS;

/** Words that the author added or wrote a clue for stay, and those that they unticked stay out. */
export function wordsWith(list: BankList, { letters, words, clues, byHand }: Written): string[] {
  const [bank, unticked] = [new Set(bankWords(letters)), new Set(byHand?.removed)];
  const own = new Set([...(byHand?.added ?? []), ...clues.map(([word]) => word)]);
  return [
    ...new Set([
      ...words.filter((word) => own.has(word) || !bank.has(word)),
      ...BANK_LISTS[list](letters).filter((word) => !unticked.has(word)),
    ]),
  ];
}

export function switchingTo(list: BankList, written: Written): Edit {
  const [before, after] = [new Set(written.words), new Set(wordsWith(list, written))];
  return {
    added: [...after].filter((word) => !before.has(word)).join('\n'),
    removed: written.words.filter((word) => !after.has(word)),
    clues: [],
    isSwitch: true,
  };
}
