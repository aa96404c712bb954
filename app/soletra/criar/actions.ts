'use server';

import { redirect } from 'next/navigation';
import { z } from 'zod';
import { formNonce, readForm, typedText } from '@/app/_site/server/action';
import { today } from '@/app/_site/server/clock';
import { report } from '@/app/_site/server/report';
import { asPlayer } from '@/app/_site/server/session';
import { TROUBLE_TEXT } from '@/app/_site/text/trouble';
import { createPuzzle } from '@/lib/soletra/custom/authoring';
import { documentKind } from '@/lib/soletra/custom/document-kind';
import { LEXICON } from '@/lib/soletra/custom/lexicon';
import { defaultTitle } from '@/lib/soletra/custom/puzzle-edit';
import { MAX_FILE_BYTES } from '@/lib/soletra/custom/puzzle-faults';
import { readPuzzleFile } from '@/lib/soletra/custom/puzzle-file';
import { textOf } from '@/lib/soletra/custom/puzzle-lines';
import { puzzlePath } from '../_puzzle/paths';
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
  arquivo: z.instanceof(File).optional().catch(undefined),
  rascunho: formNonce,
});

/** A refusal is returned instead of redirecting, because the text is too long for an address. */
export async function makePuzzle(_previous: Rejection | null, form: FormData): Promise<Rejection> {
  const { texto, titulo, letras, escolha, arquivo, rascunho } = readForm(form, puzzleForm);
  const bytes = arquivo?.size
    ? new Uint8Array(await arquivo.slice(0, MAX_FILE_BYTES + 1).arrayBuffer())
    : null;
  const given = { title: titulo, letters: letras, chosen: escolha || undefined, lexicon: LEXICON };
  const reading = readPuzzleFile(bytes ?? texto, given);
  const fileText = bytes && textOf(bytes);
  const typed = { text: typeof fileText === 'string' ? fileText : texto, title: titulo, letters: letras };
  const isFileEmpty = arquivo?.size === 0 && !NO_FILE.includes(arquivo.name);
  if (isFileEmpty && !texto.trim()) return { ...typed, faults: [EMPTY_FILE] };
  // This comes before the size limit, because a smaller photo would not help.
  const sent = bytes ?? new TextEncoder().encode(texto.slice(0, MAX_FILE_BYTES));
  const kind = await documentKind(sent, arquivo?.name);
  if (kind) return { ...typed, text: texto, faults: faultTexts([{ code: 'not-text', kind }]) };
  if (!reading.ok) {
    const { faults, taken, choices = [] } = reading;
    if (bytes && faults[0]?.code === 'empty') return { ...typed, faults: [EMPTY_FILE] };
    return {
      ...typed,
      faults: faultTexts(faults),
      // Without script this comes back in the next post, where the guard refuses an encoded `undefined`.
      taken: taken ? takenText(taken) : '',
      choices: choices.map(choiceOf),
    };
  }

  const title = reading.title ?? defaultTitle(reading.puzzle.letters);
  const written = { title, ...reading.puzzle, clues: Object.entries(reading.clues ?? {}) };
  try {
    const id = await asPlayer(form, (player) => createPuzzle(player, rascunho, written, today()));
    redirect(puzzlePath(id));
  } catch (error) {
    return { ...typed, faults: [TROUBLE_TEXT[report(error)].detail] };
  }
}
