import { fold } from '@/lib/soletra/rules/letters';
import { findWords } from '@/lib/soletra/words/word-graph';
import { conjugations } from '../extras/conjugate';
import { offensiveForms } from '../extras/offensive';
import type { WordBank } from './word-bank';

/**
 * Every spelling that a player may not write. Verbs are conjugated by rule, since slang is not all in VERO.
 * Whatever `extras` accepts as a guess is a word of its own.
 */
export function refusedSpellings(bank: WordBank, extras: string): string[] {
  const verbs = [...bank.offensive].map((headword) => ({ headword, forms: conjugations(headword) }));
  const isAccepted = (form: string): boolean =>
    findWords(extras, fold(form)).some(({ text }) => text === form);
  const forms = offensiveForms(verbs, { ...bank, required: new Set([...bank.required, ...bank.rare]) });
  return [...forms].filter((form) => bank.offensive.has(form) || !isAccepted(form)).sort();
}
