// The rules of a guess. The server and the phone both run them, each with its own way to look a word up.
import { fold, type ShapeFault, shapeFault, wordKey } from './letters';
import { keyOfText, SPELLING_SEPARATOR, spellingsOf } from './puzzle';

export const MAX_EXTRAS = 1000;

export type Refusal = 'ended' | 'repeated' | ShapeFault | 'unlisted';

export type Verdict = Refusal | 'found' | 'extra';

/** As shown, in the order found. Extras are real words that are not on the list, and score nothing. */
export type Words = { found: string[]; extras: string[]; ended: boolean };

export type Lookup = {
  letters: string;
  totalWords: number;
  /** The text of the listed word with this key. */
  answer(key: string): string | undefined;
  /** The spellings of a real word. None for anything else. */
  spellings(key: string): string[];
};

/** A typed c is Ç in a hive that has no C. In a hive that has no Ç, a typed ç is C only in a word listed so. */
function typedKey({ letters, answer }: Lookup, typed: string): string {
  const folded = fold(typed);
  if (letters.includes('ç')) return letters.includes('c') ? folded : folded.replaceAll('c', 'ç');
  const key = wordKey(letters, folded);
  return key !== folded &&
    spellingsOf(answer(key) ?? '')
      .map(fold)
      .includes(folded)
    ? key
    : folded;
}

export function judge(lookup: Lookup, words: Words, typed: string): { verdict: Verdict; words: Words } {
  const { letters } = lookup;
  const { found, extras, ended } = words;
  const key = typedKey(lookup, typed);
  const isRepeated = [...found, ...extras].some((text) => keyOfText(letters, text) === key);
  const refusal = ended ? 'ended' : isRepeated ? 'repeated' : shapeFault(letters, key);
  if (refusal) return { verdict: refusal, words };

  const answer = lookup.answer(key);
  if (answer)
    return {
      verdict: 'found',
      words: { found: [...found, answer], extras, ended: found.length + 1 >= lookup.totalWords },
    };
  const spellings = lookup.spellings(key);
  const asTyped = typed.trim().toLowerCase().normalize('NFC');
  const extra = spellings.includes(asTyped) ? asTyped : spellings.join(SPELLING_SEPARATOR);
  if (!extra) return { verdict: 'unlisted', words };
  return { verdict: 'extra', words: { found, extras: [...extras, extra].slice(-MAX_EXTRAS), ended } };
}

export function uniteByKey(letters: string, own: string[], others: string[]): string[] {
  const keys = new Set(own.map((text) => keyOfText(letters, text)));
  return [...own, ...others.filter((text) => !keys.has(keyOfText(letters, text)))];
}

export const uniteWords = (letters: string, own: Words, other: Words): Words => ({
  found: uniteByKey(letters, own.found, other.found),
  extras: uniteByKey(letters, own.extras, other.extras).slice(-MAX_EXTRAS),
  ended: own.ended || other.ended,
});
