import { z } from 'zod';
import { readForm, typedText } from '@/app/_site/server/action';
import type { Move } from '@/lib/soletra/rules/game';
import { LIST_FIELD } from '@/lib/soletra/rules/waiting-word';

const whole = z
  .string()
  .regex(/^\d{1,5}$/)
  .transform(Number)
  .optional()
  .catch(undefined);

const clueForm = z.object({
  /** An index in the list, for its clue or for its first letters. */
  pista: whole,
  comeco: whole,
  [LIST_FIELD]: typedText(10),
  /** For the next clue: how many were taken before, so that a double tap takes one. */
  pistas: whole,
});

export type ClueMove = Extract<Move, { type: 'clue' | 'next-clue' }>;

/** The clue that a form asks for, if any. */
export function askedClue(form: FormData): ClueMove | undefined {
  const { pista, comeco, pistas, [LIST_FIELD]: list } = readForm(form, clueForm);
  const index = comeco ?? pista;
  if (index !== undefined) return { type: 'clue', index, withStart: comeco !== undefined, list };
  return pistas === undefined ? undefined : { type: 'next-clue', cluesTaken: pistas };
}
