'use server';

import { redirect } from 'next/navigation';
import { z } from 'zod';
import { formNonce, readForm } from '@/app/_server/action';
import { today } from '@/app/_server/clock';
import { report } from '@/app/_server/report';
import { asPlayer } from '@/app/_server/session';
import { TROUBLE_TEXT } from '@/app/_text/trouble';
import { LEXICON } from '@/lib/content/lexicon';
import { decodeText } from '@/lib/games/soletra/decode';
import { MAX_FILE_BYTES } from '@/lib/games/soletra/puzzle-faults';
import { readPuzzleFile } from '@/lib/games/soletra/puzzle-file';
import { rememberPuzzle } from '@/lib/player/soletra';
import { createPuzzle } from '@/lib/records/puzzle';
import { puzzlePath } from '../_parts/paths';
import { faultText } from './faults';

/** The text to mend, and what is wrong with it. */
export type Rejection = { text: string; faults: string[] };

const puzzleForm = z.object({
  texto: z.string().catch(''),
  arquivo: z.instanceof(Blob).optional().catch(undefined),
  rascunho: formNonce,
});

/** Unlike a move, a refusal answers in place: the text is too long to travel in an address. */
export async function makePuzzle(_previous: Rejection | null, form: FormData): Promise<Rejection> {
  const { texto, arquivo, rascunho } = readForm(form, puzzleForm);
  const bytes = arquivo?.size
    ? new Uint8Array(await arquivo.slice(0, MAX_FILE_BYTES + 1).arrayBuffer())
    : null;
  const reading = readPuzzleFile(bytes ?? texto, { lexicon: LEXICON });
  const isUnreadable =
    !reading.ok && reading.faults.some(({ code }) => code === 'not-text' || code === 'too-large');
  const text = (bytes && !isUnreadable ? decodeText(bytes) : null) ?? texto;
  if (!reading.ok) return { text, faults: reading.faults.map(faultText) };

  const { letters, words } = reading.puzzle;
  const title = reading.title ?? `Desafio ${letters.toUpperCase()}`;
  try {
    const id = await asPlayer(form, async (player) => {
      await player.mayCreate?.('puzzle');
      const source = await createPuzzle(player.store, rascunho, title, { letters, words }, today());
      await rememberPuzzle(player, { id: source.id, title });
      return source.id;
    });
    redirect(puzzlePath(id));
  } catch (error) {
    return { text, faults: [TROUBLE_TEXT[report(error)].detail] };
  }
}
