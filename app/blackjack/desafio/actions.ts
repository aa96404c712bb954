'use server';

import { z } from 'zod';
import { cardAction } from '@/app/_cards/card-action';
import { readForm, typedText } from '@/app/_site/server/action';
import { today } from '@/app/_site/server/clock';
import { requireOffered } from '@/app/_site/server/page';
import { withQuery } from '@/app/_site/text/url';
import { playChallenge } from '@/lib/blackjack/lessons';
import { isDay } from '@/lib/calendar/day';
import { pressedMove } from '../_felt/read-move';
import { CHALLENGE_PATH } from '../paths';

export async function answerInChallenge(form: FormData): Promise<void> {
  await requireOffered('blackjack');
  const { dia } = readForm(form, z.object({ dia: typedText(11) }));
  const move = pressedMove(form);
  const path = withQuery(CHALLENGE_PATH, { dia: isDay(dia) && dia !== today() ? dia : undefined });
  await cardAction(form, path, undefined, async (player, nth) =>
    isDay(dia) && move ? playChallenge(player, dia, { nth, move }) : 'not-allowed',
  );
}
