import type { Tag } from '@/lib/soletra/words/word-graph';
import type { WordBank } from '../content/word-bank';
import type { FormKind } from './forms';
import { inflections, withPlurals } from './inflect';
import type { ReadEntry } from './vero';

/** A spelling with several readings takes the first of these that it has. */
const PRECEDENCE: FormKind[] = ['plain', 'plural', 'conjugated'];

/** Bank words that have no plural, though an s makes a verb of them. */
const PREPOSITIONS = ['entre', 'para', 'sobre'];

/** Nouns too short for the bank, which VERO has only as a verb's form or apart from their plurals. */
const SHORT_NOUNS =
  'aba aço ano asa ato avó avô boi chá eco elo era gol ida lua ovo pai pia rei rio rua tia tio uso uva via voo'.split(
    ' ',
  );

/** The endings that a verb's present shares with nouns, as in "nuance" and "nuances". */
const NOUN_ENDING = /(?<!nd|m(?=os))[aeo]s?$/;

const participles = (verb: string): string[] =>
  ['do', 'da'].map((ending) => verb.replace(/er$/, 'ir').replace(/r$/, ending));

/** The genders, diminutives and participles that VERO gives to these words. Its augmentatives are often far-fetched. */
const derivedFrom = (entries: ReadEntry[], words: Set<string>): Set<string> =>
  new Set(
    entries
      .filter(({ headword }) => words.has(headword))
      .flatMap(({ headword, forms }) =>
        [...inflections(headword), ...participles(headword)].filter(
          (form) => forms.includes(form) && !/(ão|ona|aç[ao])$/.test(form),
        ),
      ),
  );

/** Every form, with its verdict. The bank's own words get theirs at each build. */
export function verdictsOf(entries: ReadEntry[], { required, rare, sensitive }: WordBank): Map<string, Tag> {
  const best = new Map<string, FormKind>();
  const infinitives = new Set<string>();
  const ofKnownVerbs = new Set<string>();
  const known = new Set([...required, ...rare, ...sensitive]);
  for (const { headword, forms, kinds } of entries) {
    // The bank cannot hold a verb of more than seven different letters, so its absence says nothing.
    const isKnown = known.has(headword) || !forms.includes(headword);
    for (const [at, form] of forms.entries()) {
      const kind = kinds[at] ?? 'plain';
      if (PRECEDENCE.indexOf(kind) <= PRECEDENCE.indexOf(best.get(form) ?? kind)) best.set(form, kind);
      if (isKnown) ofKnownVerbs.add(form);
      if (form.endsWith('ndo')) infinitives.add(`${form.slice(0, -3)}r`);
    }
    if (kinds.includes('conjugated')) infinitives.add(headword);
  }
  // VERO gives many a plural a line of its own, as it does "ovos".
  for (const { headword } of entries.filter(({ headword }) => !infinitives.has(headword)))
    for (const form of withPlurals(headword).slice(1))
      if (best.get(form) === 'plain') best.set(form, 'plural');
  // VERO files many a noun under a verb alone: it has "casa" and "casas" only from "casar".
  const bank = [...required, ...rare];
  const nouns = [...bank, ...SHORT_NOUNS].filter(
    (word) => !infinitives.has(word) && !PREPOSITIONS.includes(word),
  );
  for (const form of nouns.flatMap(withPlurals)) if (best.has(form)) best.set(form, 'plural');
  for (const word of bank) if (best.has(word)) best.set(word, 'plain');

  const [familiar, coarse] = [
    derivedFrom(entries, new Set(bank)),
    new Set([...sensitive].flatMap(inflections)),
  ];
  function verdictOf(form: string, kind: FormKind): Tag {
    if (kind === 'plain') return familiar.has(form) && !coarse.has(form) ? 'extra-known' : 'extra';
    // Whoever types "sodo" does not mean the verb "sodar". It is a wild guess, or a noun that VERO lacks.
    return kind === 'conjugated' && NOUN_ENDING.test(form) && !ofKnownVerbs.has(form) ? 'unlisted' : kind;
  }
  return new Map([...best].map(([form, kind]) => [form, verdictOf(form, kind)]));
}
