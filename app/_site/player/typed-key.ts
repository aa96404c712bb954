// Takes a key from a form, and says what is wrong with it. A key may not travel in an address, so a refused one
// returns to its field through a brief cookie.
import 'server-only';
import { cookies } from 'next/headers';
import { z } from 'zod';
import type { Attempt, KeyRefusal } from '@/lib/player/entering';
import { KEY_LENGTH, MAX_TYPED_KEY, readKey } from '@/lib/player/key-words';
import { WRONG_KEYS } from '@/lib/player/rate-limit';
import { readForm, typedText } from '../server/action';
import { dropCookie } from '../server/device';
import { setCookie } from '../server/request';
import { limitedAddress } from '../server/session';
import { count } from '../text/format';
import { listOfNames } from '../text/names';
import { textFor, withQuery } from '../text/url';

const DRAFT = { name: 'varanda-chave', maxAge: 30 };
const DRAFT_LENGTH = 200;

const keyForm = z.object({ chave: typedText(MAX_TYPED_KEY + 1) });

const isRefusal = (outcome: unknown): outcome is KeyRefusal => outcome === 'wrong' || outcome === 'paused';

/** Gives the address to go to: `back` with the reason if the key is refused, or else the one from `accepted`. */
export async function tryTypedKey<Outcome>(
  form: FormData,
  back: string,
  use: (attempt: Attempt) => Promise<Outcome | KeyRefusal>,
  accepted: (outcome: Outcome) => Promise<string>,
): Promise<string> {
  const { chave } = readForm(form, keyForm);
  async function refuse(aviso: string): Promise<string> {
    await setCookie({ ...DRAFT, value: [...chave].slice(0, DRAFT_LENGTH).join('') });
    return withQuery(back, { aviso });
  }
  const key = readKey(chave);
  if (!Array.isArray(key)) return refuse(key.fault === 'too-long' ? key.fault : 'typo');
  const outcome = await use({ key, address: await limitedAddress() });
  if (isRefusal(outcome)) return refuse(outcome);
  await dropCookie(DRAFT.name);
  return accepted(outcome);
}

function typoText(typed: string): string {
  const key = readKey(typed);
  const length = `A chave tem ${KEY_LENGTH} palavras`;
  if (!typed.trim() || Array.isArray(key) || key.fault === 'too-long')
    return `${length}. Digite todas, na ordem.`;
  if (key.fault === 'count') return `${length}, e aqui há ${count(key.count, 'palavra')}.`;
  if (key.words.length > KEY_LENGTH) return `Não achamos uma chave nesse texto. ${length}.`;
  const named = listOfNames(key.words.map((word) => `“${word}”`));
  return `Confira ${named}: ${key.words.length > 1 ? 'essas palavras não aparecem' : 'essa palavra não aparece'} em nenhuma chave.`;
}

/** What was typed and why it was refused, for the page that `tryTypedKey` went back to. */
export async function refusedKey(
  aviso: string | undefined,
): Promise<{ typed: string; fault: string } | null> {
  const typed = (await cookies()).get(DRAFT.name)?.value ?? '';
  const fault = textFor(
    {
      typo: typoText(typed),
      'too-long': `O texto passa de ${MAX_TYPED_KEY} caracteres. Cole só a chave ou o link.`,
      wrong: 'Essa chave não serve. Confira as palavras e a ordem. Se ela foi trocada, só a nova vale.',
      paused: `Houve muitas tentativas erradas parecidas com essa nesta rede. Tente de novo em ${WRONG_KEYS.minutes} minutos.`,
    },
    aviso,
  );
  return fault ? { typed, fault } : null;
}
