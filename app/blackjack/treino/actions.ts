'use server';

import { z } from 'zod';
import { cardAction } from '@/app/_cards/card-action';
import { readForm, typedText } from '@/app/_site/server/action';
import { requireOffered } from '@/app/_site/server/page';
import { spotNamed } from '@/lib/blackjack/coach/question';
import { playDrill } from '@/lib/blackjack/lessons';
import { pressedMove } from '../_felt/read-move';
import { drillNamed, drillPath, QUEUE_LENGTH, queueIn } from './address';

const drillForm = z.object({ tipo: typedText(10), mao: typedText(10), fila: typedText(QUEUE_LENGTH) });

export async function answerInDrill(form: FormData): Promise<void> {
  await requireOffered('blackjack');
  const { tipo, mao, fila } = readForm(form, drillForm);
  const [spot, move] = [spotNamed(mao), pressedMove(form)];
  await cardAction(form, drillPath(drillNamed(tipo), queueIn(fila)), undefined, async (player, nth) =>
    spot && move ? playDrill(player, spot, { nth, move }) : 'not-allowed',
  );
}
