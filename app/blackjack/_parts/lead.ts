// What the last decision led to, which the turn passing on would otherwise bury.
import { isolated, namesOrCount } from '@/app/_site/text/names';
import { RULES, TWENTY_ONE } from '@/lib/blackjack/rules/rules';
import type { BoxView, HandView, RoundView } from '@/lib/blackjack/rules/view';

export const showsDealerNatural = ({ variant, dealer }: RoundView): boolean =>
  RULES[variant].naturals && dealer.cards.length === 2 && dealer.total === TWENTY_ONE;

const wasDecided = ({ cards, status }: HandView): boolean => cards.length > 2 || status !== 'open';

/** Standing needs no telling: the player knew the total already. */
function endingOf({ total, status }: HandView): string | undefined {
  if (total > TWENTY_ONE) return `estourou com ${total}`;
  if (status === 'doubled') return `dobrou e fez ${total}`;
  if (status === 'surrendered') return 'desistiu';
  return total === TWENTY_ONE ? 'fez 21' : undefined;
}

/** "Ana estourou com 24.", until the next decision. `you` is the seat that the screen calls "você". */
export function lastHandText({ boxes }: RoundView, you?: BoxView['seat']): string | undefined {
  const last = boxes
    .flatMap((box) => box.hands.map((hand, place) => ({ box, hand, place })))
    .findLast(({ hand }) => wasDecided(hand));
  const ending = last && endingOf(last.hand);
  if (!last || !ending) return undefined;
  const { seat, name, hands } = last.box;
  return `${seat === you ? 'Você' : isolated(name)} ${ending}${hands.length > 1 ? ` na ${last.place + 1}ª mão` : ''}.`;
}

/** What became of the insurance, from the dealer's peek until someone plays a hand. */
export function insuranceText(round: RoundView): string | undefined {
  const names = round.boxes.filter(({ insured }) => insured).map(({ name }) => name);
  const hasPlayBegun = round.boxes.some(({ hands }) => hands.length > 1 || hands.some(wasDecided));
  if (names.length === 0 || round.phase === 'insurance' || hasPlayBegun) return undefined;
  return showsDealerNatural(round)
    ? `O seguro pagou 2 para 1 a ${namesOrCount(names)}.`
    : `A banca não tem blackjack: ${namesOrCount(names)} ${names.length > 1 ? 'perderam' : 'perdeu'} o seguro.`;
}
