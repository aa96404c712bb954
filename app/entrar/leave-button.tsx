import type { ReactNode } from 'react';
import { Form } from '@/app/_site/forms/form';
import { leave } from './actions';

export const LeaveButton = ({
  className,
  children,
}: {
  className: string;
  children: ReactNode;
}): ReactNode => (
  <Form action={leave} className="stack" changesPlayer>
    <button className={className} type="submit">
      {children}
    </button>
  </Form>
);

export const VisitNote = ({ hasEnded }: { hasEnded?: boolean }): ReactNode => (
  <section className="panel stack">
    <p>
      {hasEnded
        ? 'A visita neste computador terminou. Para continuar, entre de novo com a chave.'
        : 'Você está de visita neste computador. Saia quando terminar.'}
    </p>
    <LeaveButton className="button">Sair deste aparelho</LeaveButton>
  </section>
);

/** Heads every page of a card's, so that the next pupil at this computer sees whose game it is. */
export const CardNote = ({ name }: { name: string }): ReactNode => (
  <aside className="card-note" aria-label="Seu cartão">
    <p>
      <b translate="no">
        <bdi>{name}</bdi>
      </b>{' '}
      <small>Quem organiza a turma vê os seus resultados.</small>
    </p>
    <LeaveButton className="button quiet">Sair</LeaveButton>
  </aside>
);
