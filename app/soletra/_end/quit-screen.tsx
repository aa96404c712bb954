import type { ReactNode } from 'react';
import { Form } from '@/app/_site/forms/form';
import { FocusedHeading } from '@/app/_site/frame/focused-heading';
import type { Query } from '@/app/_site/text/url';
import { quit } from '../actions';

type Props = { isBegun: boolean; isDaily: boolean; fields: Query; back: string };

export function QuitScreen({ isBegun, isDaily, fields, back }: Props): ReactNode {
  return (
    <section className="message stack">
      <FocusedHeading>Quer ver as respostas?</FocusedHeading>
      <p>
        Isso revela todas as respostas e encerra este {isDaily ? 'dia' : 'desafio'} para você. Não dá para
        desfazer.
      </p>
      <p className="note">Se você só sair da página, o jogo continua aberto e seu progresso fica guardado.</p>
      <a className="button primary" href={back}>
        {isBegun ? 'Continuar jogando' : 'Ainda quero jogar'}
      </a>
      <Form action={quit} fields={fields} className="stack">
        <button className="button danger" type="submit">
          Encerrar
        </button>
      </Form>
    </section>
  );
}
