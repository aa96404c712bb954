import type { ReactNode } from 'react';
import { z } from 'zod';
import { withQuery } from '@/app/_text/url';
import { TABLE_NAMES, type TableName } from '@/lib/games/blackjack/rules';
import { TABLE_TITLES } from './words';

export const askedTable = z.enum(TABLE_NAMES).optional().catch(undefined);

export function TableTabs({ current, path }: { current: TableName; path: string }): ReactNode {
  return (
    <nav className="tabs" aria-label="Mesas">
      {TABLE_NAMES.map((mesa) => (
        <a href={withQuery(path, { mesa })} aria-current={mesa === current ? 'true' : undefined} key={mesa}>
          {`${TABLE_TITLES[mesa]} `}
        </a>
      ))}
    </nav>
  );
}
