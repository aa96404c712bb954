// The rules of a guess. The server and the phone both run them, each with its own way to look a word up.
import { fold, type ShapeFault, shapeFault, wordKey } from './letters';
import { keyOfText, SPELLING_SEPARATOR, spellingsOf } from './puzzle';

const MAX_EXTRAS = 1000;

/** A shape fault of a word with Ç, in a hive whose C the player may have taken for it. */
type CedillaFault = 'cedilla-no-centre' | 'cedilla-outside';

/** A real word that is refused for its form, unless the puzzle lists it. */
export type Inflection = 'plural' | 'conjugated';

export type Refusal = 'ended' | 'repeated' | ShapeFault | CedillaFault | Inflection | 'unlisted';

/** Only a word that people might know is praised. An obscure or coarse one is a plain `extra`. */
export type ExtraVerdict = 'extra' | 'extra-known';

export type Verdict = Refusal | 'found' | ExtraVerdict;

export const isExtra = (verdict: Verdict): verdict is ExtraVerdict => verdict.startsWith('extra');

export const isInflection = (verdict: Verdict): verdict is Inflection =>
  verdict === 'plural' || verdict === 'conjugated';

/** The verdict on a real word that is not an answer, and the spellings of which it is true. */
export type RealWord = { verdict: ExtraVerdict | Inflection; spellings: string[] };

/** As shown, in the order found. Extras are real words that are not on the list, and score nothing. */
export type Words = { found: string[]; extras: string[]; ended: boolean };

export type Lookup = {
  letters: string;
  totalWords: number;
  /** The text of the listed word with this key. */
  answer(key: string): string | undefined;
  realWord(key: string): RealWord | undefined;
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

function shapeRefusal(letters: string, key: string): ShapeFault | CedillaFault | null {
  const fault = shapeFault(letters, key);
  if (!key.includes('ç') || !letters.includes('c') || letters.includes('ç')) return fault;
  if (fault === 'outside-letter') return 'cedilla-outside';
  return fault === 'no-centre' && letters.startsWith('c') ? 'cedilla-no-centre' : fault;
}

export type Judgement = { verdict: Verdict; words: Words };

export function judge(lookup: Lookup, words: Words, typed: string): Judgement {
  const { letters } = lookup;
  const { found, extras, ended } = words;
  const key = typedKey(lookup, typed);
  const isRepeated = [...found, ...extras].some((text) => keyOfText(letters, text) === key);
  const refusal = ended ? 'ended' : isRepeated ? 'repeated' : shapeRefusal(letters, key);
  if (refusal) return { verdict: refusal, words };

  const answer = lookup.answer(key);
  if (answer)
    return {
      verdict: 'found',
      words: { found: [...found, answer], extras, ended: found.length + 1 >= lookup.totalWords },
    };
  const real = lookup.realWord(key);
  if (!real) return { verdict: 'unlisted', words };
  const { verdict, spellings } = real;
  if (isInflection(verdict)) return { verdict, words };
  const asTyped = typed.trim().toLowerCase().normalize('NFC').replaceAll('ć', 'ç');
  const extra = spellings.includes(asTyped) ? asTyped : spellings.join(SPELLING_SEPARATOR);
  return { verdict, words: { found, extras: [...extras, extra].slice(-MAX_EXTRAS), ended } };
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
