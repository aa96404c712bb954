// The two lists that the bank offers for seven letters.
import { answersOf, spellingsOf } from '../games/soletra/puzzle';
import type { Edit, Written } from '../games/soletra/puzzle-edit';
import { bankWords, everydayWords } from './bank';

/** About a lesson's worth, and one printed page. */
export const SHORT_LIST_SIZE = 20;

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

export const BANK_LISTS = { short: shortList, full: bankWords };

export type BankList = keyof typeof BANK_LISTS;

/** Words from outside the bank stay, and so does any for which the author wrote a clue. */
export function switchingTo(list: BankList, { letters, clues }: Written): Edit {
  const chosen = BANK_LISTS[list](letters);
  const kept = new Set([...chosen, ...clues.map(([word]) => word)]);
  return {
    added: chosen.join('\n'),
    removed: bankWords(letters).filter((word) => !kept.has(word)),
    clues: [],
  };
}
