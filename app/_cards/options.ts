import { z } from 'zod';
import { readForm, typedText } from '@/app/_site/server/action';
import type { Query } from '@/app/_site/text/url';
import type { CardFace } from './card-face';

/** The part of an address or a form that states a game's options. */
export function optionFieldsIn(face: CardFace, sent: Query): Query {
  const names = Object.keys(face.optionFields(face.game.options.parse({})));
  return Object.fromEntries(Object.entries(sent).filter(([name, value]) => value && names.includes(name)));
}

const anyFields = z.object({}).catchall(typedText(20));

/** Undefined if the form has no options, so that the earlier choice is kept. */
export function statedOptions(face: CardFace, form: FormData): unknown {
  const isStated = Object.keys(optionFieldsIn(face, readForm(form, anyFields))).length > 0;
  return isStated ? face.readOptions(form) : undefined;
}

/** The `current` options, with any that the form states in their place. */
export function changedOptions(face: CardFace, form: FormData, current: unknown): unknown {
  const fields = { ...face.optionFields(current), ...optionFieldsIn(face, readForm(form, anyFields)) };
  const whole = new FormData();
  for (const [name, value = ''] of Object.entries(fields)) whole.set(name, value);
  return face.readOptions(whole);
}
