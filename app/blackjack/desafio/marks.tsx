import type { ReactNode } from 'react';
import { QUESTIONS } from '@/lib/blackjack/coach/challenge';

/** A square for each question: right, wrong or still to come. `current` is the one being asked. */
export function Marks({ marks, current }: { marks: boolean[]; current?: number }): ReactNode {
  const label = `${marks.filter(Boolean).length} certas em ${marks.length} respondidas`;
  return (
    <div className="marks" role="img" aria-label={label}>
      {Array.from({ length: QUESTIONS }, (_, nth) => {
        if (nth >= marks.length)
          return <i className={nth === current ? 'now' : undefined} key={nth}>{`${nth + 1} `}</i>;
        return (
          <i className={marks[nth] ? 'right' : 'wrong'} key={nth}>
            {marks[nth] ? '✓ ' : '✗ '}
          </i>
        );
      })}
    </div>
  );
}
