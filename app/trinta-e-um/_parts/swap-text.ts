import { cardText } from '@/lib/cards/card';
import type { HandView } from '@/lib/trinta-e-um/rules/view';

export const swapText = ({ cards, swap }: HandView): string =>
  swap ? `trocou ${cardText(swap.discard)} por ${cardText(cards[swap.place] ?? swap.discard)}` : 'manteve';
