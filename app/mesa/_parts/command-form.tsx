import type { ReactNode } from 'react';
import { moveFields, type Venue } from '@/app/_cards/venue';
import { Form } from '@/app/_site/forms/form';
import { runTable } from '../actions';

type Props = { venue: Venue; className?: string; children: ReactNode };

/** The form for all that is not a move in the game. Its buttons are `MoveButton`s. */
export function CommandForm({ venue, className = 'stack', children }: Props): ReactNode {
  return (
    <Form action={runTable} fields={{ ...moveFields(venue), ver: venue.query.ver }} className={className}>
      {children}
    </Form>
  );
}
