import { isDeepStrictEqual } from 'node:util';
import { batida } from '@/lib/batida/card-game';
import { blackjack as blackjackGame } from '@/lib/blackjack/card-game';
import { roundUnderWay } from '@/lib/blackjack/rules/game';
import { STARTING_CHIPS } from '@/lib/blackjack/rules/rules';
import { boxStake } from '@/lib/blackjack/rules/settlement';
import type { State } from '@/lib/blackjack/rules/state';
import { phoneGameField } from '@/lib/cards/feature';
import { seeTable } from '@/lib/cards/table/commands';
import { memberOf } from '@/lib/cards/table/state';
import { FEATURES } from '@/lib/features';
import { readPlayer } from '@/lib/player/player';
import { dailySoletra } from '@/lib/soletra/daily-game';
import { soletraView } from '@/lib/soletra/progress';
import { dailySource } from '@/lib/soletra/words/source';
import type { Store } from '@/lib/store/store';
import { trintaEUm } from '@/lib/trinta-e-um/card-game';
import { seeTurma } from '@/lib/turma/view';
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
  const player = { store, features: FEATURES, cookie: client.cookie.split('=')[1] ?? '' };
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
    batida: phoneGameField(batida).in(fields)?.decisions ?? 0,
  };
  if (!isDeepStrictEqual(stored, ledger))
    return `stored ${JSON.stringify(stored)}, acknowledged ${JSON.stringify(ledger)}`;
  if (turma) {
    const standing = await seeTurma(store, player, turma.slice(-10), day);
    const points = standing?.me && (standing.results(dailySoletra, standing.me, day)?.points ?? 0);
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
