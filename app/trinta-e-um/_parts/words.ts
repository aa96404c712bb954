import { isolated, listOfNames, namesOrCount } from '@/app/_cards/names';
import type { Headline } from '@/app/_cards/news';
import { TURN_REFUSALS, tooFewText } from '@/app/_cards/refusals';
import { count } from '@/app/_text/format';
import { cardText } from '@/lib/cards/card';
import type { Refusal } from '@/lib/games/trinta-e-um/game';
import { MIN_PLAYERS, POINTS_FOR_A_WIN, winningHands } from '@/lib/games/trinta-e-um/rules';
import type { HandView, View } from '@/lib/games/trinta-e-um/view';
import { leadersOf, type Standing } from '@/lib/play/standings';

export const REFUSAL_TEXT: Record<Refusal, string> = {
  ...TURN_REFUSALS,
  'too-few-players': tooFewText(MIN_PLAYERS),
};

export const swapText = ({ cards, swap }: HandView): string =>
  swap ? `trocou ${cardText(swap.discard)} por ${cardText(cards[swap.place] ?? swap.discard)}` : 'manteve';

export const nameOf = ({ seats }: View, seat: number | null): string =>
  isolated(seats.find(({ id }) => id === seat)?.name ?? '');

export function showdownHeadline(shown: HandView[], me: number | null): Headline {
  const won = winningHands(shown);
  const total = won[0]?.total;
  const tone = me === null || won.some(({ seat }) => seat === me) ? 'won' : undefined;
  const names = namesOrCount(won.map(({ name }) => name));
  if (won.length > 1)
    return { title: `Empate em ${total}`, detail: `${names}: +${POINTS_FOR_A_WIN} pontos cada.`, tone };
  return {
    title: `${won[0]?.seat === me ? 'Você' : names} venceu com ${total}`,
    detail: `+${POINTS_FOR_A_WIN} pontos`,
    tone,
  };
}

/** "Ana venceu a partida com 6 pontos." */
export function matchResultText(standings: Standing[]): string {
  const best = leadersOf(standings);
  const names = listOfNames(best.map(({ name }) => name));
  return `${names} ${best.length > 1 ? 'dividem a vitória' : 'venceu a partida'} com ${count(best[0]?.score ?? 0, 'ponto')}.`;
}
