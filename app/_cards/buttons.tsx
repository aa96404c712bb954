import type { ReactNode } from 'react';
import { Form } from '@/app/_site/forms/form';
import { keptQuery, moveFields, type Venue, wantsHint } from './venue';

type MoveProps = { name: string; shortcut?: string; look?: 'primary' | 'quiet' | ''; children: ReactNode };

/** The trailing space separates neighbouring buttons in a text browser. */
export function MoveButton({ name, shortcut, look = '', children }: MoveProps): ReactNode {
  return (
    <>
      <button
        className={`button ${look}`.trim()}
        type="submit"
        name="acao"
        value={name}
        aria-keyshortcuts={shortcut}
      >
        {children}
      </button>{' '}
    </>
  );
}

export function MovesForm({ venue, children }: { venue: Venue; children: ReactNode }): ReactNode {
  return (
    <Form action={venue.action} fields={moveFields(venue)} className="moves" key={venue.decisions}>
      {children}
    </Form>
  );
}

/** A GET, because a hint changes nothing. */
export function HintButton({ venue }: { venue: Venue }): ReactNode {
  const isShown = wantsHint(venue);
  return (
    <form action={venue.path}>
      {keptQuery(venue).auto && <input type="hidden" name="auto" value="1" />}
      <button
        className="button quiet"
        type="submit"
        name={isShown ? undefined : 'dica'}
        value={venue.decisions}
        aria-keyshortcuts="I"
      >
        {isShown ? 'Fechar dica' : 'Dica'}
      </button>
    </form>
  );
}
