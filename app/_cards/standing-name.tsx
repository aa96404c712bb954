import type { ReactNode } from 'react';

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
