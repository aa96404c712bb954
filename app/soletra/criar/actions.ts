'use server';

import { redirect } from 'next/navigation';
import { z } from 'zod';
import { formNonce, readForm, typedText } from '@/app/_site/server/action';
import { today } from '@/app/_site/server/clock';
import { report } from '@/app/_site/server/report';
import { asPlayer } from '@/app/_site/server/session';
import { TROUBLE_TEXT } from '@/app/_site/text/trouble';
import { deriveToken } from '@/lib/bytes';
import { createPuzzle } from '@/lib/soletra/custom/authoring';
import { documentKind } from '@/lib/soletra/custom/document-kind';
import { type Draft, draftPuzzle } from '@/lib/soletra/custom/draft';
import type { Written } from '@/lib/soletra/custom/puzzle-edit';
import { MAX_FILE_BYTES } from '@/lib/soletra/custom/puzzle-faults';
import { textOf } from '@/lib/soletra/custom/puzzle-lines';
import { authorPath, puzzlePath } from '../_puzzle/paths';
import { cardOf, proposalName } from './cards';
import { choiceOf, EMPTY_FILE, faultTexts, takenText } from './faults';
import type { Rejection } from './refusal';

/** Room for the longest title in emoji, so that what is too long is refused and not cut. */
const MAX_FIELD_LENGTH = 1_000;
/** What a file field with nothing chosen is called when it arrives. */
const NO_FILE = ['', 'blob', 'undefined'];

const puzzleForm = z.object({
  texto: z.string().catch(''),
  titulo: typedText(MAX_FIELD_LENGTH),
  letras: typedText(MAX_FIELD_LENGTH),
  escolha: z.string().catch(''),
  proposta: z.string().catch(''),
  /** The digest of the last file's text, which a refusal put in `texto`. */
  lido: z.string().catch(''),
  arquivo: z.instanceof(File).optional().catch(undefined),
  rascunho: formNonce,
});

const DOUBTS_SHOWN = 3;
const JOINED =
  'Você mandou um arquivo e também digitou palavras. Juntamos tudo no campo abaixo: confira e toque em “Criar”.';

/** A browser may change a field's line ends, so the digest ignores white space. */
const digestOf = (text: string): string => deriveToken('file', text.replace(/\s+/g, '')).slice(0, 12);

function replyTo(draft: Exclude<Draft, { status: 'clear' }>): Omit<Rejection, 'text'> {
  const { status, faults, taken, choices = [], proposals } = draft;
  return {
    status,
    faults: faultTexts(status === 'unclear' ? faults.slice(0, DOUBTS_SHOWN) : faults),
    // Without script this comes back in the next post, where the guard refuses an encoded `undefined`.
    taken: taken ? takenText(taken) : '',
    choices: choices.map(choiceOf),
    cards: proposals.map(cardOf),
  };
}

/** A refusal is returned instead of redirecting, because the text is too long for an address. */
export async function makePuzzle(_previous: Rejection | null, form: FormData): Promise<Rejection> {
  const { texto, titulo, letras, escolha, proposta, lido, arquivo, rascunho } = readForm(form, puzzleForm);
  const bytes = arquivo?.size
    ? new Uint8Array(await arquivo.slice(0, MAX_FILE_BYTES + 1).arrayBuffer())
    : null;
  const typed = { text: texto, title: titulo, letters: letras, fileDigest: lido };
  if (arquivo?.size === 0 && !NO_FILE.includes(arquivo.name) && !texto.trim())
    return { ...typed, faults: [EMPTY_FILE] };
  // This comes before the size limit, because a smaller photo would not help.
  const kind = await documentKind(
    bytes ?? new TextEncoder().encode(texto.slice(0, MAX_FILE_BYTES)),
    arquivo?.name,
  );
  if (kind) return { ...typed, faults: faultTexts([{ code: 'not-text', kind }]) };
  const text = textOf(bytes ?? texto);
  if (typeof text !== 'string') return { ...typed, faults: faultTexts([text]) };

  const given = { title: titulo, letters: letras, chosen: escolha || undefined };
  if (bytes && texto.trim() && ![lido, digestOf(text)].includes(digestOf(texto))) {
    // The part that holds the letters goes first, or the other part would be read as the title.
    const isWhole = (part: string): boolean => draftPuzzle(part, {}).status === 'clear';
    const parts = isWhole(texto) && !isWhole(text) ? [texto, text] : [text, texto];
    const joined = parts.map((part) => part.trim()).join('\n');
    return { ...typed, text: joined, status: 'unclear', faults: [JOINED] };
  }
  const kept = { ...typed, text, fileDigest: bytes ? digestOf(text) : lido };
  const draft = draftPuzzle(text, given);
  async function create(written: Written): Promise<Rejection> {
    try {
      const id = await asPlayer(form, (player) => createPuzzle(player, rascunho, written, today()));
      // The author's page offers the words left over for a next puzzle.
      redirect(written.leftOver ? authorPath(id) : puzzlePath(id));
    } catch (error) {
      return { ...kept, faults: [TROUBLE_TEXT[report(error)].detail] };
    }
  }

  if (draft.status === 'clear') return create(draft.written);
  const chosen = draft.proposals.find((one) => proposalName(one) === proposta);
  if (chosen) return create(chosen.written);
  if (bytes && draft.faults[0]?.code === 'empty') return { ...kept, faults: [EMPTY_FILE] };
  return { ...kept, ...replyTo(draft) };
}
