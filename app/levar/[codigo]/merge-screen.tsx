import { Fragment, type ReactNode } from 'react';
import { offeredFaces } from '@/app/_faces';
import { Form } from '@/app/_site/forms/form';
import { Shell } from '@/app/_site/frame/shell';
import { today } from '@/app/_site/server/clock';
import { Styles } from '@/app/_site/styles/styles';
import type { Fields } from '@/lib/store/store';
import { joinDevices } from '../actions';

export function MergeScreen({
  code,
  kept,
  joining,
}: {
  code: string;
  kept: Fields;
  joining: Fields;
}): ReactNode {
  return (
    <Shell subtitle="Levar para outro aparelho">
      <Styles sheet="merge" />
      <div>
        <h2>Trazer seu jogo para cá?</h2>
        <p>
          Os dois aparelhos viram um só jogador, com o progresso dos dois. Só continue se foi você quem gerou
          este link.
        </p>
      </div>
      <Form action={joinDevices} fields={{ codigo: code }} className="stack">
        {offeredFaces().map(({ id, beforeMerge }) => (
          <Fragment key={id}>{beforeMerge?.(kept, joining, today())}</Fragment>
        ))}
        <button className="button primary" type="submit">
          Trazer meu jogo
        </button>
      </Form>
      <a className="button" href="/">
        Agora não
      </a>
    </Shell>
  );
}
