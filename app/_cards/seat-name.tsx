import type { ReactNode } from 'react';
import { characterCalled } from '@/lib/cards/cast';
import type { Seating } from '@/lib/cards/seating';
import { nameParts } from './name-parts';

/**
 * A name that never wraps. If it does not fit, the part it shares with other names is shortened first: "Maria E…
 * Santos".
 */
export function SeatName({ name, among }: { name: string; among: { name: string }[] }): ReactNode {
  const parts = nameParts(
    name,
    among.map((other) => other.name),
  );
  if (parts.length === 1) return <bdi translate="no">{name}</bdi>;
  return (
    <bdi translate="no" className="parted">
      {parts.map((part, index) => (
        <span className={part.length > 3 ? 'yields' : undefined} key={index}>
          {part}
        </span>
      ))}
    </bdi>
  );
}

/** A bot's character, or a robot for one that was given another name. A person has no face. */
export function SeatFace({ name, bot }: Pick<Seating, 'name' | 'bot'>): ReactNode {
  if (!bot) return null;
  const face = characterCalled(name)?.face;
  return face ? (
    <span className="face" aria-hidden="true">{`${face} `}</span>
  ) : (
    <span className="face" role="img" aria-label="robô">
      {'🤖 '}
    </span>
  );
}

/** Shown for a member whose name the table no longer stores. */
export const FORGOTTEN_NAME = 'Alguém que saiu';

/** A name on a scoreboard, marked if that person has left. */
export function StandingName({ name, hasLeft }: { name: string; hasLeft: boolean }): ReactNode {
  return (
    <>
      <bdi translate="no">{name}</bdi>
      {hasLeft && name !== FORGOTTEN_NAME && <small className="has-left"> (saiu)</small>}
    </>
  );
}
