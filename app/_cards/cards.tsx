// A client component, so that each move's reply carries a card as one number instead of three elements.
'use client';

import { type CSSProperties, Fragment, type ReactNode } from 'react';
import { type Card, RANKS, rankIndex, SUIT_NAMES, SUITS, suitIndex } from '@/lib/cards/card';

const RANK_NAMES: Record<string, string> = { A: 'ás', J: 'valete', Q: 'dama', K: 'rei' };

function cardName(card: Card): string {
  const rank = RANKS[rankIndex(card)] ?? '';
  return `${RANK_NAMES[rank] ?? rank} de ${SUIT_NAMES[suitIndex(card)]}`;
}

type CardProps = { card: Card | null; arrives?: Entrance['kind']; beat?: number };

/** A card, or its back for null. As text it reads "A♠"; the suit on screen is drawn, since phones make it an emoji. */
export function PlayingCard({ card, arrives, beat }: CardProps): ReactNode {
  const style = beat ? ({ '--beat': beat } as CSSProperties) : undefined;
  const className = `card ${card === null ? 'back' : `suit-${suitIndex(card)}`} ${arrives ?? ''}`.trim();
  return (
    <span
      className={className}
      style={style}
      role="img"
      translate="no"
      aria-label={card === null ? 'carta virada' : cardName(card)}
    >
      {card === null ? '' : RANKS[rankIndex(card)]}
      <i>{card === null ? '[?]' : SUITS[suitIndex(card)]}</i>
    </span>
  );
}

/** How cards are animated in. Each has the number of beats that it waits, or null if it is not animated. */
export type Entrance = { kind: 'dealt' | 'turned' | 'drawn'; beats: (number | null)[] };

type Props = { cards: (Card | null)[]; entrance?: Entrance };

/** A fan of cards, which overlap as much as they must to fit. */
export function Cards({ cards, entrance }: Props): ReactNode {
  return (
    <span className="cards" style={{ '--count': cards.length } as CSSProperties}>
      {cards.map((card, index) => {
        const beat = entrance?.beats[index] ?? null;
        return (
          <Fragment key={`${index}:${card}`}>
            {index > 0 && ' '}
            <PlayingCard card={card} {...(beat !== null && { arrives: entrance?.kind, beat })} />
          </Fragment>
        );
      })}
    </span>
  );
}
