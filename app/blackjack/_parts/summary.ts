import { scoreBar } from '@/app/_share/score-bar';
import type { ResultKind, Summary } from '@/app/_share/summary';
import { count } from '@/app/_text/format';
import { STARTING_CHIPS, type Variant } from '@/lib/games/blackjack/rules';
import type { Seat } from '@/lib/games/blackjack/state';
import type { SharedResult } from '@/lib/share/result';
import { chipsText, VARIANT_TITLES } from './words';

const NUMBERS = ['cassino', 'chips', 'rounds', 'wins', 'restarts', 'judged', 'right'] as const;

type Result = SharedResult<(typeof NUMBERS)[number]>;

export const ACE_AND_KING = [0, 25];

export const accuracy = ({ right, judged }: { right: number; judged: number }): string =>
  judged > 0 ? `${Math.floor((100 * right) / judged)}%` : '—';

export function blackjackResult(variant: Variant, { chips, tally }: Seat): Result {
  const { rounds, wins, restarts, judged, right, chipTrail } = tally;
  // The trail still counts a stake that is on the table.
  const settledChips = Math.max(chips, chipTrail.at(-1) ?? 0);
  return {
    cassino: Number(variant === 'cassino'),
    chips: settledChips,
    rounds,
    wins,
    restarts,
    judged,
    right,
  };
}

function blackjackSummary(result: Result): Summary {
  const { chips, rounds, wins, restarts, judged } = result;
  const variant = result.cassino ? 'cassino' : 'classica';
  return {
    game: 'Blackjack',
    accent: 'felt',
    occasion: `Mesa ${VARIANT_TITLES[variant]}`,
    headline: chips > STARTING_CHIPS * (restarts + 1) ? 'Na frente da banca' : 'Na briga',
    figure: chipsText(chips),
    details: [
      `${count(wins, 'vitória')} em ${count(rounds, 'rodada')}`,
      judged > 0 ? `${accuracy(result)} de acerto` : [],
      restarts > 0 ? count(restarts, 'recomeço') : [],
    ].flat(),
    emoji: `${scoreBar('🟩', wins / rounds)}🃏`,
    picture: { cards: ACE_AND_KING },
    play: { href: `/blackjack?mesa=${variant}`, label: 'Jogar Blackjack' },
  };
}

export const BLACKJACK_RESULT: ResultKind<keyof Result> = {
  tag: 'blackjack',
  names: NUMBERS,
  summarise: blackjackSummary,
};
