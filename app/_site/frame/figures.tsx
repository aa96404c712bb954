import type { ReactNode } from 'react';

/** A row of big numbers with their captions. */
export function Figures({ items }: { items: [caption: string, value: string | number][] }): ReactNode {
  return (
    <dl className="tiles">
      {items.map(([caption, value]) => (
        <div key={caption}>
          <dt>{caption}</dt>
          <dd>{value}</dd>
        </div>
      ))}
    </dl>
  );
}
