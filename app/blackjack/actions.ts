'use server';

import { MAX_SEATS } from '@/lib/games/blackjack/rules';
import { playBlackjack, seatBlackjack } from '@/lib/player/blackjack';
import { cardAction, decisionsIn } from '../_cards/card-action';
import { readSeats } from '../_cards/read-seats';
import { act } from '../_server/action';
import { asPlayer } from '../_server/session';
import { withQuery } from '../_text/url';
import { readBlackjackMove } from './_parts/read-move';

export async function moveBlackjack(form: FormData): Promise<void> {
  await cardAction(form, '/blackjack', readBlackjackMove(form), playBlackjack);
}

export async function chooseSeats(form: FormData): Promise<void> {
  const read = readSeats(form, [1, MAX_SEATS]);
  const back = withQuery('/blackjack/jogadores', read.typed);
  await act(back, async () => {
    if ('fault' in read) return withQuery(back, read.fault);
    const refusal = await asPlayer(form, (player) => seatBlackjack(player, decisionsIn(form), read.seats));
    return refusal === 'not-allowed' ? back : '/blackjack';
  });
}
