// The piles and the player's hand. During the player's turn the cards themselves are the buttons.
import type { CSSProperties, ReactNode } from 'react';
import { PlayingCard } from '@/app/_cards/cards';
import { moveFields, type Venue } from '@/app/_cards/venue';
import { Form } from '@/app/_site/forms/form';
import { count } from '@/app/_site/text/format';
import type { Sight } from '@/lib/batida/rules/round';
import { discardsFrom, HAND_SIZE, worthOf } from '@/lib/batida/rules/rules';
import { suitIndex } from '@/lib/cards/card';
import { moveText, totalText, worthText } from '../words';
import { Lives } from './seats';

type Move = { name: string; label: string; shortcut: string; call: string };

/** A card with a caption. With a `move` it is a button. The trailing space separates cards in a text browser. */
function Spot({
  move,
  caption,
  className = '',
  children,
}: {
  move?: Move;
  caption?: string;
  className?: string;
  children: ReactNode;
}): ReactNode {
  const content = (
    <>
      {children} <span className="call">{move?.call}</span> <small>{caption}</small>
    </>
  );
  const look = `spot ${className}`.trim();
  return (
    <>
      {move ? (
        <button
          className={look}
          type="submit"
          name="acao"
          value={move.name}
          aria-label={move.label}
          aria-keyshortcuts={move.shortcut}
        >
          {content}
        </button>
      ) : (
        <span className={look}>{content}</span>
      )}{' '}
    </>
  );
}

type RowProps = { venue: Venue; className: string; isForm: boolean; children: ReactNode };

const Row = ({ venue, className, isForm, children }: RowProps): ReactNode =>
  isForm ? (
    <Form action={venue.action} fields={moveFields(venue)} className={className} key={venue.decisions}>
      {children}
    </Form>
  ) : (
    <div className={className}>{children}</div>
  );

type Props = { sight: Sight; venue: Venue };

const ownChoices = ({ me, inTurn, choices }: Sight): Sight['choices'] => (me === inTurn ? choices : []);

/** The top discard lands on `beat`, once the bots' turns have been shown. */
export function Piles({ sight, venue, beat }: Props & { beat: number }): ReactNode {
  const choices = ownChoices(sight);
  const top = sight.discards.at(-1);
  const draw = { name: 'comprar', label: 'Comprar', call: 'Comprar', shortcut: 'C' };
  const take = { name: 'pegar', label: moveText({ type: 'take' }, sight), call: 'Pegar', shortcut: 'P' };
  return (
    <Row venue={venue} className="spots piles" isForm={choices.includes('take')}>
      <Spot
        move={choices.includes('draw') ? draw : undefined}
        caption={`monte: ${count(sight.pileLeft, 'carta')}`}
      >
        {sight.pileLeft > 0 ? <PlayingCard card={null} /> : <span className="no-card" />}
      </Spot>
      <Spot move={choices.includes('take') ? take : undefined} caption="descarte">
        <span
          className={beat > 0 ? 'played' : undefined}
          style={{ '--beat': beat } as CSSProperties}
          key={sight.turns.length}
        >
          {top === undefined ? <span className="no-card" /> : <PlayingCard card={top} />}
        </span>
      </Spot>
    </Row>
  );
}

/** The cards that count stand higher. Each card that may be thrown says what the rest would be worth. */
export function OwnHand({ sight, venue, lives }: Props & { lives: number }): ReactNode {
  const { cards, taken } = sight;
  const discards = cards.length > HAND_SIZE ? discardsFrom(cards, taken) : [];
  const worth = discards[0] ?? worthOf(cards);
  const counts = (card: number, index: number): boolean =>
    index !== discards[0]?.index && (worth.suit === null || suitIndex(card) === worth.suit);
  return (
    <div className="own-cards">
      <Row venue={venue} className="spots" isForm={discards.length > 0}>
        {cards.map((card, index) => {
          const left = discards.find((one) => one.index === index);
          const label = `${moveText({ type: 'discard', index }, sight)} e ficar com ${totalText(left?.total ?? 0)}`;
          const isNew = index === HAND_SIZE;
          return (
            <Spot
              move={
                left && {
                  name: `descartar-${index + 1}`,
                  label,
                  call: 'Descartar',
                  shortcut: String(index + 1),
                }
              }
              caption={left ? `fica com ${totalText(left.total)}` : isNew ? 'não volta' : undefined}
              className={counts(card, index) ? 'counts' : undefined}
              key={card}
            >
              <PlayingCard card={card} arrives={isNew ? 'dealt' : undefined} />
            </Spot>
          );
        })}
      </Row>
      <p className="tag">
        <b>{worthText(worth)}</b> <Lives lives={lives} />
      </p>
    </div>
  );
}
