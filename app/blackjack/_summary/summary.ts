import { type ResultKind, type Summary, scoreBar } from '@/app/_site/share/summary';
import { count } from '@/app/_site/text/format';
import { listOfNames } from '@/app/_site/text/names';
import type { Variant } from '@/lib/blackjack/rules/rules';
import { chipsGiven } from '@/lib/blackjack/rules/settlement';
import type { Seat } from '@/lib/blackjack/rules/state';
import { leadersOf, type Standing } from '@/lib/cards/standings';
import type { SharedResult } from '@/lib/share/result';
import { chipsText, signed, VARIANT_TITLES } from '../words';

const NUMBERS = ['cassino', 'chips', 'rounds', 'wins', 'restarts', 'judged', 'right'] as const;

type Result = SharedResult<(typeof NUMBERS)[number]>;

export const ACE_AND_KING = [0, 25];

export const accuracy = ({ right, judged }: { right: number; judged: number }): string =>
  judged > 0 ? `${Math.floor((100 * right) / judged)}%` : '—';

/** Includes a stake that is still on the felt. */
export const chipsOwned = ({ chips, tally }: Seat, standing: Standing | undefined): number =>
  standing ? standing.score + chipsGiven(tally) : Math.max(chips, ...tally.chipTrail);

export function blackjackResult(variant: Variant, seat: Seat, standing: Standing): Result {
  const { rounds, wins, restarts, judged, right } = seat.tally;
  const chips = chipsOwned(seat, standing);
  return { cassino: Number(variant === 'cassino'), chips, rounds, wins, restarts, judged, right };
}

/** Only a player who is alone on their phone has no name. */
export const shownName = ({ name }: { name: string }): string => name || 'Você';

/** Drills use only the first seat's misses, leaving out insurance and moves that followed the chart. */
export function drillLabel([first]: Seat[], shown?: Seat): string {
  const marks = first?.id === shown?.id ? Object.values(first?.notebook?.marks ?? {}) : [];
  const hasMisses = marks.flatMap((cells) => Object.values(cells)).some(({ tries, right }) => right < tries);
  return hasMisses ? 'Treinar essas mãos' : 'Treinar sem apostar';
}

/** "Ana lidera, com saldo de +120." Null until there are two to compare. */
export function leadText(standings: Standing[], isFinal: boolean): string | null {
  const best = leadersOf(standings);
  if (!best[0] || standings.length < 2) return null;
  const [alone, together] = isFinal ? ['venceu', 'dividem a vitória'] : ['lidera', 'dividem a liderança'];
  return `${listOfNames(best.map(shownName))} ${best.length > 1 ? together : alone}, com saldo de ${signed(best[0].score)}.`;
}

function blackjackSummary(result: Result): Summary {
  const { chips, rounds, wins, restarts, judged } = result;
  const variant = result.cassino ? 'cassino' : 'classica';
  return {
    game: 'Blackjack',
    accent: 'felt',
    occasion: `Mesa ${VARIANT_TITLES[variant]}`,
    headline: chips > chipsGiven(result) ? 'Na frente da banca' : 'Na briga',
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
