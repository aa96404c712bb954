import type { ReactNode } from 'react';
import { z } from 'zod';
import { moveFields, type Venue } from '@/app/_cards/venue';
import { Form } from '@/app/_site/forms/form';
import { withQuery } from '@/app/_site/text/url';
import { VARIANTS, type Variant } from '@/lib/blackjack/rules/rules';
import { VARIANT_TITLES } from '../words';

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

/** On the felt the tabs post a form, so that the choice is stored and survives a visit to another page. */
export function VariantChoice({ current, venue }: { current: Variant; venue: Venue }): ReactNode {
  return (
    <Form action={venue.action} fields={{ ...moveFields(venue), acao: 'escolher' }} className="tabs">
      {VARIANTS.map((mesa) => (
        <button type="submit" name="mesa" value={mesa} aria-pressed={mesa === current} key={mesa}>
          {`${VARIANT_TITLES[mesa]} `}
        </button>
      ))}
    </Form>
  );
}
