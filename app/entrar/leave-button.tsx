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
