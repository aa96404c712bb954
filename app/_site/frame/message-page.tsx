import type { ReactNode } from 'react';
import { Shell } from './shell';

/** A page that says one thing and offers the way on. */
export function MessagePage({ title, children }: { title: string; children: ReactNode }): ReactNode {
  return (
    <Shell>
      <section className="message stack">
        <h2>{title}</h2>
        {children}
      </section>
    </Shell>
  );
}
