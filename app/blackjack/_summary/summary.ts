import {
  countIfAny,
  type Message,
  messageLine,
  PICTURE_LENGTH,
  pictureLine,
} from '@/app/_site/share/message';
import type { ResultKind, Summary } from '@/app/_site/share/summary';
import { count } from '@/app/_site/text/format';
import { listOfNames } from '@/app/_site/text/names';
import { MIN_BET, STARTING_CHIPS, type Variant } from '@/lib/blackjack/rules/rules';
import { chipsGiven } from '@/lib/blackjack/rules/settlement';
import type { Seat } from '@/lib/blackjack/rules/state';
import type { View } from '@/lib/blackjack/rules/view';
import type { SeatId } from '@/lib/cards/seating';
import { leadersOf, type Standing } from '@/lib/cards/standings';
import type { SharedResult } from '@/lib/share/result';
import { chipsText, signed, VARIANT_TITLES } from '../words';

const BITS = { cassino: 1, chips: 24, rounds: 18, wins: 18, judged: 18, right: 18, restarts: 10 };

type Result = SharedResult<keyof typeof BITS>;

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

/** "Ana lidera, com saldo de +120." Null until there are two to compare. */
export function leadText(standings: Standing[]): string | null {
  const best = leadersOf(standings);
  if (!best[0] || standings.length < 2) return null;
  return `${listOfNames(best.map(shownName))} ${best.length > 1 ? 'dividem a liderança' : 'lidera'}, com saldo de ${signed(best[0].score)}.`;
}

const variantOf = ({ cassino }: Result): Variant => (cassino ? 'cassino' : 'classica');

/** What each round won or lost. A seat that ran out of chips started again. */
const roundGains = (chipTrail: number[]): number[] =>
  chipTrail.slice(1).map((after, at) => {
    const left = chipTrail[at] ?? 0;
    return after - (left < MIN_BET ? STARTING_CHIPS : left);
  });

/** A square for each of the latest rounds: won, lost or tied. */
const roundSquares = (chipTrail: number[]): string[] =>
  roundGains(chipTrail)
    .slice(-PICTURE_LENGTH)
    .map((gain) => (gain === 0 ? '⬜' : gain > 0 ? '🟩' : '🟥'));

/** What became of a skipped player's stake. It is also true if the skip came before they bet, and many rounds later. */
export function skipText({ round, seats, bench }: View, seat: SeatId): string | null {
  if (round?.phase !== 'settled' && round?.boxes.some((box) => box.seat === seat))
    return 'A sua aposta continua valendo, com as cartas que você tem.';
  const gain = roundGains([...seats, ...bench].find(({ id }) => id === seat)?.tally.chipTrail ?? []).at(-1);
  if (gain === undefined) return null;
  const result =
    gain === 0 ? 'não ganhou nem perdeu' : `${gain > 0 ? 'ganhou' : 'perdeu'} ${chipsText(Math.abs(gain))}`;
  return `A sua última aposta valeu: você ${result}.`;
}

export const blackjackMessage = (result: Result, chipTrail: number[]): Message => [
  `Blackjack · Mesa ${VARIANT_TITLES[variantOf(result)]}`,
  pictureLine(roundSquares(chipTrail), result.wins, result.rounds),
  messageLine(
    countIfAny(result.chips, 'ficha'),
    countIfAny(result.restarts, 'recomeço'),
    result.right > 0 && 100 * result.right >= result.judged && `${accuracy(result)} de acerto`,
  ),
];

function blackjackSummary(result: Result): Summary {
  const { chips, rounds, wins, restarts, judged } = result;
  const variant = variantOf(result);
  return {
    game: 'Blackjack',
    accent: 'felt',
    occasion: `Mesa ${VARIANT_TITLES[variant]}`,
    headline: chips > chipsGiven(result) ? 'Na frente da banca' : 'Na briga',
    figure: chipsText(chips),
    details: [
      `${wins > 0 ? `${count(wins, 'vitória')} em ` : ''}${count(rounds, 'rodada')}`,
      judged > 0 ? `${accuracy(result)} de acerto` : [],
      restarts > 0 ? count(restarts, 'recomeço') : [],
    ].flat(),
    picture: { cards: ACE_AND_KING },
    play: { href: `/blackjack?mesa=${variant}`, label: 'Jogar Blackjack' },
  };
}

export const BLACKJACK_RESULT: ResultKind<keyof Result> = {
  letter: 'b',
  bits: BITS,
  long: { tag: 'blackjack', names: ['cassino', 'chips', 'rounds', 'wins', 'restarts', 'judged', 'right'] },
  summarise: blackjackSummary,
};
