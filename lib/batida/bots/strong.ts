// The strong bot, which is also the hint. README.md gives the method and how the constants were chosen.
import { type Card, suitIndex } from '../../cards/card';
import type { SeatId } from '../../cards/seating';
import type { Sight, TurnMove } from '../rules/round';
import { type Discard, discardsFrom, pointsOf, THIRTY_ONE, type Worth, worthOf } from '../rules/rules';
import { averageDraw, cardsOtherThan, openingOf, pairIn, type Scale, totalWith } from './draws';
import { chanceOfLowest, type Rival, rivalsIn, totalsAfter } from './rivals';

export type Reason =
  | { type: 'makes-31' }
  /** `chance` is that of not being lowest alone. */
  | { type: 'likely-safe'; total: number; chance: number }
  | { type: 'top-helps' | 'keeps-most'; worth: Worth }
  /** `total` is the best that the hand could be worth, given the choice of the top discard. */
  | { type: 'top-is-useless' | 'top-adds-little' | 'nothing-left'; top: Card; total: number }
  | { type: 'keeps-pair' | 'keeps-chances' }
  /** `spared` would have been thrown, but for the next seat. */
  | { type: 'next-collects'; seat: SeatId; spared: Card }
  | { type: 'next-may-want'; seat: SeatId; spared: Card };

export type Advice = { move: TurnMove; reason: Reason };

// Values and costs are in lives.
/** Until someone knocks, a hand is judged against what the rivals will hold after this many more turns. */
const TURNS_AHEAD = 2.5;
/** A hand usually gets more than one try at a helpful card before the round ends. */
const TRIES = 1.5;
/** Each point counts for a little even in a hand that looks safe, since the estimates can be wrong. */
const POINT_VALUE = 0.01;
/**
 * A 31 takes a life from every rival rather than from one, so it is scaled by the share of rivals that
 * would have escaped. It is set above its face value because a hand that waits for 31 waits many turns.
 */
const THIRTY_ONE_VALUE = 3.5;
/** The cost, for each point, of leaving a lone rival a card of the suit that it collects. */
const FEED_COST = 0.01;
/** A rival that has taken nothing wants about one suit in four, and less often a given card. */
const UNKNOWN_SUIT_SHARE = 0.2;
/** The share of a hand's later risk that a knock now is worth. Mostly, the hand can still improve or knock later. */
const WAITING_WEIGHT = 0.3;
/** Waiting lets a lone rival catch up. It falls fast with more rivals, since only one need stay behind. */
const WAITING_COST = 0.25;
/** A knocker who is lowest alone loses this many lives. */
const FAILED_KNOCK = 2;

/** What the bot works out once for a decision. */
type Outlook = { rivals: Rival[]; unseen: Card[]; isLastTurn: boolean; scale: Scale };

function outlookOf(sight: Sight): Outlook {
  const rivals = rivalsIn(sight);
  const unseen = cardsOtherThan([sight.cards, sight.discards, ...rivals.map(({ holds }) => holds)]);
  const isLastTurn = sight.knocker !== null;
  const estimates = totalsAfter(rivals, isLastTurn ? 1 : TURNS_AHEAD);
  const thirtyOne = (THIRTY_ONE_VALUE * (rivals.length - 1)) / rivals.length;
  // Indexed by half points, because three of a kind is worth 30½.
  const known = new Array<number | undefined>(2 * THIRTY_ONE + 1);
  const scale = (total: number): number =>
    (known[(2 * total) | 0] ??=
      total === THIRTY_ONE
        ? thirtyOne
        : -chanceOfLowest(total, estimates) - POINT_VALUE * (THIRTY_ONE - total));
  return { rivals, unseen, isLastTurn, scale };
}

/** The value, in lives, of ending this turn with three cards. Until someone knocks, another turn is to come. */
function valueOfHand(hand: Card[], { unseen, isLastTurn, scale }: Outlook): number {
  const opening = openingOf(hand);
  return isLastTurn ? scale(opening.total) : averageDraw(opening, unseen, scale, TRIES);
}

/** The three cards with the best total, once `card` has joined a hand that it improves. */
function improvedBy(hand: Card[], card: Card, total: number): Card[] {
  let best = hand;
  let thrown = Number.POSITIVE_INFINITY;
  hand.forEach((old, index) => {
    const kept = hand.slice();
    kept[index] = card;
    if (pointsOf(old) < thrown && worthOf(kept).total === total) [best, thrown] = [kept, pointsOf(old)];
  });
  return best;
}

function valueOfDrawing(hand: Card[], outlook: Outlook): number {
  const opening = openingOf(hand);
  const unchanged = valueOfHand(hand, outlook);
  let sum = 0;
  for (const card of outlook.unseen) {
    const total = totalWith(opening, card);
    sum += total > opening.total ? valueOfHand(improvedBy(hand, card, total), outlook) : unchanged;
  }
  return sum / outlook.unseen.length;
}

function beginTurn({ cards, discards, choices }: Sight, outlook: Outlook): Advice {
  const opening = openingOf(cards);
  const top = discards.at(-1) ?? 0;
  const total = totalWith(opening, top);
  if (total === THIRTY_ONE) return { move: { type: 'take' }, reason: { type: 'makes-31' } };
  const helps = total > opening.total;
  const withTop = helps ? improvedBy(cards, top, total) : cards;
  const value = valueOfHand(withTop, outlook);

  if (choices.includes('knock')) {
    // The knocker is safe in a tie, which is as good as half a point more.
    const risk = chanceOfLowest(opening.total + 0.5, totalsAfter(outlook.rivals, 1));
    if (FAILED_KNOCK * risk < WAITING_COST / outlook.rivals.length ** 2 - WAITING_WEIGHT * value)
      return {
        move: { type: 'knock' },
        reason: { type: 'likely-safe', total: opening.total, chance: 1 - risk },
      };
  }
  const canDraw = choices.includes('draw');
  if (helps && (!canDraw || value >= valueOfDrawing(cards, outlook)))
    return { move: { type: 'take' }, reason: { type: 'top-helps', worth: worthOf(withTop) } };
  if (!canDraw) return { move: { type: 'keep' }, reason: { type: 'nothing-left', top, total } };
  return {
    move: { type: 'draw' },
    reason: { type: helps ? 'top-adds-little' : 'top-is-useless', top, total },
  };
}

/** A rival is taken to collect the suit of the latest card that it took and still holds. */
function collects({ holds }: Rival, card: Card): boolean {
  const latest = holds.at(-1);
  return latest !== undefined && suitIndex(latest) === suitIndex(card);
}

/** What it costs to leave a card to the next seat. With more rivals, one of them matters less. */
function costOfFeeding(card: Card, rivals: Rival[]): number {
  const [next] = rivals;
  if (!next?.playsAgain) return 0;
  const share = collects(next, card) ? 1 : next.holds.length === 0 ? UNKNOWN_SUIT_SHARE : 0;
  return (share * FEED_COST * pointsOf(card)) / rivals.length;
}

type Option = { discard: Discard; card: Card; kept: Card[]; value: number; cost: number };

/** Of equals, the first. */
const bestBy = (options: Option[], score: (option: Option) => number): Option =>
  options.reduce((best, option) => (score(option) > score(best) ? option : best));

function endTurn({ cards, taken }: Sight, outlook: Outlook): Advice {
  const options = discardsFrom(cards, taken).map((discard): Option => {
    const card = cards[discard.index] ?? 0;
    const kept = cards.filter((other) => other !== card);
    return {
      discard,
      card,
      kept,
      value: valueOfHand(kept, outlook),
      cost: costOfFeeding(card, outlook.rivals),
    };
  });
  const highest = bestBy(options, ({ discard }) => discard.total);
  const advise = ({ discard }: Option, reason: Reason): Advice => ({
    move: { type: 'discard', index: discard.index },
    reason,
  });
  if (highest.discard.total === THIRTY_ONE) return advise(highest, { type: 'makes-31' });

  // A card is taken for the total that it makes, so the discard that follows keeps that total.
  const open =
    taken === null ? options : options.filter(({ discard }) => discard.total === highest.discard.total);
  const chosen = bestBy(open, ({ value, cost }) => value - cost);
  const forOwnHand = bestBy(open, ({ value }) => value);
  const [next] = outlook.rivals;
  if (next && chosen !== forOwnHand) {
    const spared = forOwnHand.card;
    return advise(chosen, {
      type: collects(next, spared) ? 'next-collects' : 'next-may-want',
      seat: next.seat,
      spared,
    });
  }
  const { total, suit } = chosen.discard;
  if (chosen !== highest && pairIn(chosen.kept) >= 0 && pairIn(highest.kept) < 0)
    return advise(chosen, { type: 'keeps-pair' });
  if (total < highest.discard.total) return advise(chosen, { type: 'keeps-chances' });
  return advise(chosen, { type: 'keeps-most', worth: { total, suit } });
}

/** The move for the seat in turn, whose sight this must be. */
export const strongAdvice = (sight: Sight): Advice =>
  (sight.choices.includes('discard') ? endTurn : beginTurn)(sight, outlookOf(sight));
