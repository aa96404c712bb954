import type { Headline } from '@/app/_cards/news';
import { isolated, namesOrCount } from '@/app/_site/text/names';
import { MIN_BET, RULES, TWENTY_ONE } from '@/lib/blackjack/rules/rules';
import { INSURANCE_PAYS } from '@/lib/blackjack/rules/settlement';
import type { BoxView, HandView, RoundView, View } from '@/lib/blackjack/rules/view';
import { chipsText, OUTCOME_TAGS, outcomeReason, signed } from '../words';

const dealerEnding = ({ dealer: { total } }: RoundView): string =>
  total > TWENTY_ONE ? `A banca estourou com ${total}` : `A banca fez ${total}`;

/** "A banca fez 19. 1ª mão: ganhou. 2ª mão: estourou." */
function splitReason(round: RoundView, hands: BoxView['hands']): string {
  const each = hands.flatMap(({ result }, at) =>
    result ? `${at + 1}ª mão: ${OUTCOME_TAGS[result.outcome]}.` : [],
  );
  return [`${dealerEnding(round)}.`, ...each].join(' ');
}

function ownResult(round: RoundView, { hands, result, insured }: BoxView): Headline {
  const { gain = 0, insuranceGain = 0 } = result ?? {};
  const [hand] = hands;
  const reason =
    hands.length === 1 && hand?.result
      ? outcomeReason(hand.result.outcome, hand.total, round.dealer.total)
      : splitReason(round, hands);
  const detail = insured ? `${reason} Seguro: ${signed(insuranceGain)}.` : reason;
  if (gain > 0) return { title: `Você ganhou ${chipsText(gain)}!`, detail, tone: 'won' };
  if (gain < 0) return { title: `Você perdeu ${chipsText(-gain)}`, detail };
  return { title: hand?.result?.outcome === 'push' ? 'Empate' : 'Ficou no zero a zero', detail };
}

function betweenRounds({ round, me, seats }: View, passingPhone: boolean): Headline {
  const prompt = me && passingPhone ? `Vez de ${isolated(me.name)} apostar.` : undefined;
  if (!round) {
    if (me && me.chips < MIN_BET) return { title: 'Recomece para apostar', prompt };
    const detail = 'Toque numa ficha. Ganha quem chega mais perto de 21, sem passar: você ou a banca.';
    return { title: 'Faça sua aposta', ...(prompt ? { prompt } : { detail }) };
  }
  const box = passingPhone ? undefined : round.boxes.find(({ seat }) => seat === me?.id);
  if (box) return ownResult(round, box);
  const title = showsDealerNatural(round) ? 'A banca tem blackjack' : dealerEnding(round);
  const isFresh = passingPhone && seats.every(({ nextBet }) => nextBet === null);
  return isFresh
    ? { lead: lastHandText(round), title, detail: insuranceText(round), prompt }
    : { title, prompt };
}

function handText({ total, soft }: HandView, { dealer }: RoundView, passingPhone: boolean): string {
  const own = `${passingPhone ? 'A mão soma' : 'Você tem'} ${total}${soft ? ' (o ás pode valer 1)' : ''}`;
  return `${own}. A banca mostra ${dealer.soft ? 'um ás' : dealer.total}.`;
}

const insuranceOffer = (price: number): string =>
  `Seguro por ${chipsText(price)}? Ele rende ${INSURANCE_PAYS * price} se a banca tiver blackjack: 21 em duas cartas.`;

/** `passingPhone`: several people share this screen, so it names them and never says "você". */
export function headlineOf(view: View, passingPhone: boolean): Headline {
  const { round, me, seats, waitingFor } = view;
  const isBetting = !round || round.phase === 'settled';
  const lead =
    round?.phase === 'playing'
      ? (lastHandText(round, passingPhone ? undefined : me?.id) ??
        (passingPhone ? insuranceText(round) : undefined))
      : undefined;
  if (!me || !waitingFor.includes(me.id)) {
    const names = namesOrCount(seats.filter(({ id }) => waitingFor.includes(id)).map(({ name }) => name));
    if (round?.phase === 'playing') return { lead, title: `Vez de ${names}` };
    return {
      title: isBetting ? 'Esperando as apostas' : 'A banca oferece seguro',
      detail: `${me?.nextBet ? `Você apostou ${me.nextBet}. ` : ''}${waitingFor.length > 1 ? 'Faltam' : 'Falta'} ${names}.`,
    };
  }
  if (isBetting) return betweenRounds(view, passingPhone);

  const box = round.boxes.find(({ seat }) => seat === me.id);
  const hand = box?.hands.find(({ inPlay }) => inPlay);
  const title = passingPhone ? `Vez de ${isolated(me.name)}` : 'Sua vez';
  const detail = hand ? handText(hand, round, passingPhone) : insuranceOffer(box?.insurancePrice ?? 0);
  return { lead, title, detail, tone: 'your-turn' };
}

// The outcome of the last decision is shown first, because the turn may already have passed to another seat.

export const showsDealerNatural = ({ variant, dealer }: RoundView): boolean =>
  RULES[variant].naturals && dealer.cards.length === 2 && dealer.total === TWENTY_ONE;

const wasDecided = ({ cards, status }: HandView): boolean => cards.length > 2 || status !== 'open';

/** A stand is not reported, because the player already knew the total. */
function endingOf({ total, status }: HandView): string | undefined {
  if (total > TWENTY_ONE) return `estourou com ${total}`;
  if (status === 'doubled') return `dobrou e fez ${total}`;
  if (status === 'surrendered') return 'desistiu';
  return total === TWENTY_ONE ? 'fez 21' : undefined;
}

/** "Ana estourou com 24.", until the next decision. `you` is the seat that the screen calls "você". */
export function lastHandText({ boxes }: RoundView, you?: BoxView['seat']): string | undefined {
  const last = boxes
    .flatMap((box) => box.hands.map((hand, index) => ({ box, hand, index })))
    .findLast(({ hand }) => wasDecided(hand));
  const ending = last && endingOf(last.hand);
  if (!last || !ending) return undefined;
  const { seat, name, hands } = last.box;
  return `${seat === you ? 'Você' : isolated(name)} ${ending}${hands.length > 1 ? ` na ${last.index + 1}ª mão` : ''}.`;
}

/** What became of the insurance, from the dealer's peek until someone plays a hand. */
export function insuranceText(round: RoundView): string | undefined {
  const names = round.boxes.filter(({ insured }) => insured).map(({ name }) => name);
  const hasPlayBegun = round.boxes.some(({ hands }) => hands.length > 1 || hands.some(wasDecided));
  if (names.length === 0 || round.phase === 'insurance' || hasPlayBegun) return undefined;
  return showsDealerNatural(round)
    ? `O seguro rendeu o dobro a ${namesOrCount(names)}.`
    : `A banca não tem blackjack: ${namesOrCount(names)} ${names.length > 1 ? 'perderam' : 'perdeu'} o seguro.`;
}
