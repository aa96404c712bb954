import type { ReactNode } from 'react';
import { MoveButton } from '@/app/_cards/buttons';
import { moveFields, type Venue } from '@/app/_cards/venue';
import { Form } from '@/app/_site/forms/form';
import { Countdown } from '@/app/_site/frame/countdown';
import { isolated } from '@/app/_site/text/names';
import { ABSENCE_MS } from '@/lib/cards/table/state';
import type { TableView } from '@/lib/cards/table/view';
import { runTable } from '../actions';

/** After a minute without a move, a button that plays for whoever is absent or takes over from the host. */
export function Unstall({
  venue,
  table: { me, seats, waitingFor, idleMs, match },
}: {
  venue: Venue;
  table: TableView;
}): ReactNode {
  const absent = seats.filter(({ id }) => waitingFor.includes(id) && id !== me?.id);
  const isForHost = waitingFor.length === 0;
  if (!me || (isForHost ? me.isHost : absent.length === 0)) return null;
  const [first, second] = absent;
  const label = first ? `Pular a vez de ${second ? 'quem falta' : isolated(first.name)}` : 'Assumir a mesa';
  return (
    <div className="waiting">
      <Countdown
        msLeft={ABSENCE_MS - idleMs}
        before={
          isForHost
            ? match
              ? null
              : 'Sem resposta, você pode assumir em'
            : 'Se demorar, dá para pular a vez em'
        }
        done={
          <CommandForm venue={venue}>
            <MoveButton name="destravar">{label}</MoveButton>
          </CommandForm>
        }
      />
    </div>
  );
}

type Props = { venue: Venue; className?: string; children: ReactNode };

/** The form for table commands, as opposed to moves in the game. Its buttons are `MoveButton`s. */
export function CommandForm({ venue, className = 'stack', children }: Props): ReactNode {
  return (
    <Form action={runTable} fields={{ ...moveFields(venue), ver: venue.query.ver }} className={className}>
      {children}
    </Form>
  );
}
