import type { ReactNode } from 'react';
import { z } from 'zod';
import { withQuery } from '@/app/_text/url';
import { VARIANTS, type Variant } from '@/lib/games/blackjack/rules';
import { VARIANT_TITLES } from './words';

export const askedVariant = z.enum(VARIANTS).optional().catch(undefined);

export function VariantTabs({ current, path }: { current: Variant; path: string }): ReactNode {
  return (
    <nav className="tabs" aria-label="Mesas">
      {VARIANTS.map((mesa) => (
        <a href={withQuery(path, { mesa })} aria-current={mesa === current ? 'true' : undefined} key={mesa}>
          {`${VARIANT_TITLES[mesa]} `}
        </a>
      ))}
    </nav>
  );
}
