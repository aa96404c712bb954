import { z } from 'zod';
import { readForm, typedText } from '@/app/_site/server/action';
import { today } from '@/app/_site/server/clock';
import { report } from '@/app/_site/server/report';
import type { Receipt, ReceiptOrTrouble } from '@/app/soletra/_outbox/receipt';
import { askedClue } from '@/app/soletra/_puzzle/asked-clue';
import { findPuzzle, whyGone } from '@/app/soletra/_puzzle/paths';
import { playRequest } from '@/app/soletra/_puzzle/play';
import { takeVote } from '@/app/soletra/_puzzle/votes';
import { isCustomId } from '@/lib/soletra/custom/record';
import { notesOn } from '@/lib/soletra/progress';
import { wordsOf } from '@/lib/soletra/rules/view';
import { decodeWaiting } from '@/lib/soletra/rules/waiting-word';

const asked = z.object({ dia: typedText(40) });

async function receive(form: FormData): Promise<ReceiptOrTrouble> {
  const { dia } = readForm(form, asked);
  const source = await findPuzzle(dia);
  const move = askedClue(form);
  const own = source ? { source, play: move && { move } } : undefined;
  const { playerTag, games, sources, verdicts } = await playRequest(form, own);
  if (source) await takeVote(form, source);
  const puzzles = Object.fromEntries([...games].map(([id, game]) => [id, wordsOf(game)]));
  const notes: Receipt['notes'] = {};
  for (const one of sources) {
    const game = games.get(one.id);
    // A device that did not ask about this puzzle needs only the definitions of the words that it just sent.
    const latest = one === source ? Infinity : Object.keys(verdicts).length;
    if (game) notes[one.id] = notesOn(one, game, latest);
  }
  const gone: Receipt['gone'] = {};
  for (const id of new Set([dia, ...Object.keys(verdicts).map((encoded) => decodeWaiting(encoded).puzzleId)]))
    if (isCustomId(id) && !games.has(id) && !(await findPuzzle(id)))
      gone[id] = (await whyGone(id)) ?? 'missing';
  return { gone, owner: playerTag, now: Date.now(), today: today(), puzzles, notes, verdicts };
}

/** Takes a phone's waiting words and then any request for a clue or vote, and renders no page. */
export async function POST(request: Request): Promise<Response> {
  return Response.json(
    await receive(await request.formData()).catch((error: unknown) => ({ trouble: report(error) })),
  );
}
