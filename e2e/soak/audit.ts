import { isDeepStrictEqual } from 'node:util';
import { dailySource } from '@/lib/content/source';
import { blackjack as blackjackGame } from '@/lib/games/blackjack/card-game';
import { roundUnderWay } from '@/lib/games/blackjack/game';
import { STARTING_CHIPS } from '@/lib/games/blackjack/rules';
import { boxStake } from '@/lib/games/blackjack/settlement';
import type { State } from '@/lib/games/blackjack/state';
import { trintaEUm } from '@/lib/games/trinta-e-um/card-game';
import { memberOf } from '@/lib/play/state';
import { phoneGameField } from '@/lib/player/card-fields';
import { readPlayer } from '@/lib/player/player';
import { soletraView } from '@/lib/player/soletra';
import { seeTable } from '@/lib/player/tables';
import { seeTurma } from '@/lib/player/turma-view';
import type { Store } from '@/lib/store/store';
import type { Ledger, SoakPlayer } from './player';

function hasAllChips(state: State): boolean {
  const staked = roundUnderWay(state)?.boxes.map(boxStake) ?? [];
  const chips = [...state.seats.map((seat) => seat.chips), ...staked].reduce(
    (sum, some) => sum + some,
    state.reserve,
  );
  return chips === STARTING_CHIPS * state.seats.length;
}

/** Reads a player straight from the store. Null when it holds exactly what was acknowledged. */
export async function discrepancy(
  store: Store,
  day: string,
  { client, ledger, table, turma }: SoakPlayer,
): Promise<string | null> {
  const player = { store, cookie: client.cookie.split('=')[1] ?? '' };
  const fields = await readPlayer(player, 'all');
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
  if (turma) {
    const standing = await seeTurma(store, player, turma.slice(-10), day);
    const points = standing?.me && (standing.results(standing.me, day)?.points ?? 0);
    if (points !== soletraView(fields, dailySource(day)).score) return `${points} points in the turma`;
  }
  const seen = await seeTable(player, table.path.split('/')[2] ?? '');
  const moves = seen.table && memberOf(seen.table, seen.id)?.decisions;
  if (moves !== table.moves) return `${moves} moves stored at the table, ${table.moves} acknowledged`;
  const shared = blackjackGame.record.schema.nullable().parse(seen.table?.match.state);
  return [blackjack?.state, shared].every((state) => !state || hasAllChips(state))
    ? null
    : 'chips are missing';
}
