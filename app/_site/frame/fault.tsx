import type { ReactNode } from 'react';

/** Why what was typed or asked for was refused. */
export function Fault({ children }: { children: ReactNode }): ReactNode {
  return (
    <p className="note bad" role="alert">
      {children}
    </p>
  );
}
