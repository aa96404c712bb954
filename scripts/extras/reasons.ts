import type { ExtraVerdict } from '@/lib/soletra/rules/guess';
import type { WordBank } from '../content/word-bank';
import type { FormKind } from './forms';
import { withPlurals } from './inflect';
import type { ReadEntry } from './vero';

/** A spelling with several readings takes the first of these that it has. */
const PRECEDENCE: FormKind[] = ['plain', 'plural', 'conjugated'];

const VERDICTS: Record<FormKind, ExtraVerdict> = {
  plain: 'extra',
  plural: 'extra-plural',
  conjugated: 'extra-conjugated',
};

/** Bank words that have no plural, though an s makes a verb of them. */
const PREPOSITIONS = ['entre', 'para', 'sobre'];

/** Every form, with the reason that a player may be given for its not being on a list. */
export function verdictsOf(entries: ReadEntry[], { required, rare }: WordBank): Map<string, ExtraVerdict> {
  const best = new Map<string, FormKind>();
  const infinitives = new Set<string>();
  for (const { headword, forms, kinds } of entries) {
    for (const [at, form] of forms.entries()) {
      const kind = kinds[at] ?? 'plain';
      if (PRECEDENCE.indexOf(kind) <= PRECEDENCE.indexOf(best.get(form) ?? kind)) best.set(form, kind);
      if (form.endsWith('ndo')) infinitives.add(`${form.slice(0, -3)}r`);
    }
    if (kinds.includes('conjugated')) infinitives.add(headword);
  }
  // VERO files many a noun under a verb alone: it has "casa" and "casas" only from "casar".
  const bank = [...required, ...rare];
  const nouns = bank.filter((word) => !infinitives.has(word) && !PREPOSITIONS.includes(word));
  for (const form of nouns.flatMap(withPlurals)) if (best.has(form)) best.set(form, 'plural');
  for (const word of bank) if (best.has(word)) best.set(word, 'plain');
  return new Map([...best].map(([form, kind]) => [form, VERDICTS[kind]]));
}
