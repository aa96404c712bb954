import { scoreBar } from '@/app/_share/score-bar';
import type { Summary } from '@/app/_share/summary';
import { count } from '@/app/_text/format';
import { STARTING_CHIPS, type TableName } from '@/lib/games/blackjack/rules';
import type { Seat } from '@/lib/games/blackjack/state';
import type { ResultOf } from '@/lib/share/result';
import { chipsText, TABLE_TITLES } from './words';

export const ACE_AND_KING = [0, 25];

export const accuracy = ({ right, judged }: { right: number; judged: number }): string =>
  judged > 0 ? `${Math.floor((100 * right) / judged)}%` : '—';

export function blackjackResult(table: TableName, { chips, tally }: Seat): ResultOf<'blackjack'> {
  const { rounds, wins, restarts, judged, right, chipTrail } = tally;
  // The trail still counts a stake that is on the table.
  const settledChips = Math.max(chips, chipTrail.at(-1) ?? 0);
  return {
    game: 'blackjack',
    cassino: Number(table === 'cassino'),
    chips: settledChips,
    rounds,
    wins,
    restarts,
    judged,
    right,
  };
}

export function blackjackSummary(result: ResultOf<'blackjack'>): Summary {
  const { chips, rounds, wins, restarts, judged } = result;
  const table = result.cassino ? 'cassino' : 'classica';
  return {
    game: 'Blackjack',
    accent: 'felt',
    occasion: `Mesa ${TABLE_TITLES[table]}`,
    headline: chips > STARTING_CHIPS * (restarts + 1) ? 'Na frente da banca' : 'Na briga',
    figure: chipsText(chips),
    details: [
      `${count(wins, 'vitória')} em ${count(rounds, 'rodada')}`,
      judged > 0 ? `${accuracy(result)} de acerto` : [],
      restarts > 0 ? count(restarts, 'recomeço') : [],
    ].flat(),
    emoji: `${scoreBar('🟩', wins / rounds)}🃏`,
    picture: { cards: ACE_AND_KING },
    play: { href: `/blackjack?mesa=${table}`, label: 'Jogar Blackjack' },
  };
}
