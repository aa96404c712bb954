import { isDeepStrictEqual } from 'node:util';
import { dailySource } from '@/lib/content/source';
import { blackjack as blackjackGame } from '@/lib/games/blackjack/card-game';
import { roundUnderWay } from '@/lib/games/blackjack/game';
import { STARTING_CHIPS } from '@/lib/games/blackjack/rules';
import { boxStake } from '@/lib/games/blackjack/settlement';
import { trintaEUm } from '@/lib/games/trinta-e-um/card-game';
import { phoneGameField } from '@/lib/player/card-fields';
import { readPlayer } from '@/lib/player/player';
import { soletraView } from '@/lib/player/soletra';
import type { Store } from '@/lib/store/store';
import type { Ledger, SoakPlayer } from './player';

/** Reads a player straight from the store. Null when it holds exactly what was acknowledged. */
export async function discrepancy(
  store: Store,
  day: string,
  { client, ledger }: SoakPlayer,
): Promise<string | null> {
  const fields = await readPlayer({ store, cookie: client.cookie.split('=')[1] ?? '' }, 'all');
  const [blackjack, trinta] = [
    phoneGameField(blackjackGame).in(fields),
    phoneGameField(trintaEUm).in(fields),
  ];
  const stored: Ledger = {
    words: soletraView(fields, dailySource(day)).found.map(({ key }) => key),
    blackjack: blackjack?.decisions ?? 0,
    bets: blackjack?.state.roundsDealt ?? 0,
    trinta: trinta?.decisions ?? 0,
    deals: trinta?.state.deals ?? 0,
  };
  if (!isDeepStrictEqual(stored, ledger))
    return `stored ${JSON.stringify(stored)}, acknowledged ${JSON.stringify(ledger)}`;
  if (!blackjack) return null;
  const { seats, reserve } = blackjack.state;
  const staked = roundUnderWay(blackjack.state)?.boxes.map(boxStake) ?? [];
  const chips = [...seats.map((seat) => seat.chips), ...staked].reduce((sum, some) => sum + some, reserve);
  return chips === STARTING_CHIPS ? null : `${chips} chips in all`;
}
