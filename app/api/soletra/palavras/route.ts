import { z } from 'zod';
import type { ReceiptOrTrouble } from '@/app/_outbox/receipt';
import { readForm, typedText } from '@/app/_server/action';
import { today } from '@/app/_server/clock';
import { report } from '@/app/_server/report';
import { findPuzzle } from '@/app/soletra/_parts/paths';
import { playRequest } from '@/app/soletra/_parts/play';
import { wordsOf } from '@/lib/games/soletra/view';

const asked = z.object({ dia: typedText(40) });

async function receive(form: FormData): Promise<ReceiptOrTrouble> {
  const source = await findPuzzle(readForm(form, asked).dia);
  const { owner, games, verdicts } = await playRequest(form, source ? { source } : undefined);
  const puzzles = Object.fromEntries([...games].map(([id, game]) => [id, wordsOf(game)]));
  return { owner, now: Date.now(), today: today(), puzzles, verdicts };
}

/** Takes a phone's waiting words, and renders no page. */
export async function POST(request: Request): Promise<Response> {
  return Response.json(
    await receive(await request.formData()).catch((error: unknown) => ({ trouble: report(error) })),
  );
}
