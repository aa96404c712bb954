'use server';

import { RedirectType } from 'next/navigation';
import { decisionsIn } from '@/app/_cards/card-action';
import { act } from '@/app/_site/server/action';
import { requireOffered } from '@/app/_site/server/page';
import { asPlayer } from '@/app/_site/server/session';
import { blackjack } from '@/lib/blackjack/card-game';
import { playOnPhone } from '@/lib/cards/feature';
import { readMove } from './_felt/read-move';

const FELT = `/${blackjack.id}`;

/**
 * Places the front page's bet and opens the felt. The bet is refused if the game has moved on since that page was
 * drawn, as after a double tap or Back. The felt then shows the game as it stands, and there is nothing to report.
 */
export async function dealFromHome(form: FormData): Promise<void> {
  await requireOffered(blackjack.id);
  const bet = { type: 'move', read: () => readMove(form), decisions: decisionsIn(form) } as const;
  const deal = async (): Promise<string> => {
    await asPlayer(form, (player) => playOnPhone(player, blackjack, bet));
    return FELT;
  };
  await act(FELT, deal, RedirectType.push);
}
