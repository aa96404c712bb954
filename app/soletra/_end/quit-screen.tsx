import type { ReactNode } from 'react';
import { Form } from '@/app/_site/forms/form';
import { FocusedHeading } from '@/app/_site/frame/focused-heading';
import { shortDate } from '@/app/_site/text/format';
import type { Query } from '@/app/_site/text/url';
import { quit } from '../actions';

type Props = {
  isBegun: boolean;
  isDaily: boolean;
  fields: Query;
  back: string;
  withheldUntil: string | null;
};

export function QuitScreen({ isBegun, isDaily, fields, back, withheldUntil }: Props): ReactNode {
  if (withheldUntil)
    return (
      <section className="message stack">
        <FocusedHeading>As respostas ainda são segredo</FocusedHeading>
        <p>{`Este desafio vale até ${shortDate(withheldUntil)}. Depois desse dia, você pode encerrar e ver todas.`}</p>
        <p className="note">Pode sair da página: o jogo continua aberto e seu progresso fica guardado.</p>
        <a className="button primary" href={back}>
          Continuar jogando
        </a>
      </section>
    );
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
