// Classifies the forms of a dictionary entry by affix flags and endings, since VERO gives no parts of speech.

/** `isByConjugation`: made by one of VERO's verb tables, which also give participles and stems. */
export type RawForm = { word: string; isByConjugation: boolean };

/** `plain` is a dictionary form, or anything of which nothing surer can be said. */
export type FormKind = 'plain' | 'plural' | 'conjugated';

const INFINITIVE_ENDINGS: Record<string, string> = { á: 'ar', ê: 'er', ô: 'or' };

/** The present of estar, dar, ver, ler, crer and their compounds. */
const STRESSED_PRESENT = /(está|(?<!u)d[áê]|vê|lê|crê)$/;

/** A participle or a superlative comes in both genders and numbers. */
function isDeclined(word: string, family: Set<string>): boolean {
  const stem = /^(.+)[oa]s?$/.exec(word)?.[1];
  return stem !== undefined && ['o', 'a', 'os', 'as'].every((ending) => family.has(stem + ending));
}

/** What is left of a verb that loses its last letter to a pronoun: "falamo-nos", "amá-lo", "compô-la". */
export function isPronounStem({ word, isByConjugation }: RawForm, family: Set<string>): boolean {
  if (!isByConjugation) return false;
  if (word.endsWith('mo')) return family.has(`${word}s`) && !isDeclined(word, family);
  const ending = INFINITIVE_ENDINGS[word.slice(-1)];
  if (!ending || !family.has(word.slice(0, -1) + ending)) return false;
  // "Está" and "prevê" are words too, as "estás" and "prevês" show.
  return !(STRESSED_PRESENT.test(word) && family.has(`${word}s`));
}

export function kindOf({ word, isByConjugation }: RawForm, headword: string, family: Set<string>): FormKind {
  if (word.endsWith(headword)) return 'plain';
  if (!isByConjugation || isDeclined(word, family)) return word.endsWith('s') ? 'plural' : 'plain';
  // Only an infinitive is plain. It has a gerund, which "quer" and "tiver" do not.
  return word.endsWith('r') && family.has(`${word.slice(0, -1)}ndo`) ? 'plain' : 'conjugated';
}
