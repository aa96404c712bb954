import type { ReactNode } from 'react';
import { nameParts } from './name-parts';

/** A name on one line. Where it does not fit, what it shares with others gives way first: "Maria E… Santos". */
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

/** For someone whose name a table no longer has. */
export const FORGOTTEN_NAME = 'Alguém que saiu';

/** A scoreboard's name, marked if its owner is no longer playing. */
export function StandingName({ name, hasLeft }: { name: string; hasLeft: boolean }): ReactNode {
  return (
    <>
      <bdi translate="no">{name}</bdi>
      {hasLeft && name !== FORGOTTEN_NAME && <small className="has-left"> (saiu)</small>}
    </>
  );
}
