import type { ReactNode } from 'react';
import { Form } from '@/app/_components/form';
import { siteOrigin } from '@/app/_server/origin';
import { ShareText } from '@/app/_share/share-text';
import { turmaPath } from '@/app/turma/_parts/scene';
import { setPuzzle } from '@/app/turma/actions';
import type { Roster } from '@/lib/turma/roster';
import { puzzlePath } from '../_parts/paths';

type Props = { id: string; title: string; organised: Roster[] };

/** Every way to get a puzzle to its players: a link, paper, a file, or a turma that the author organises. */
export async function HandOut({ id, title, organised }: Props): Promise<ReactNode> {
  const path = puzzlePath(id);
  return (
    <section className="stack" aria-label="Entregar">
      <ShareText text={`Soletra: ${title}\n${await siteOrigin()}${path}`} />
      <div className="row">
        <a className="button quiet" href={`${path}/folha`}>
          Imprimir folha
        </a>
        <a className="button quiet" href={`${path}/folha?ver=gabarito`}>
          Gabarito
        </a>
        <a className="button quiet" href={`${path}/arquivo`} download>
          Baixar arquivo
        </a>
      </div>
      {organised.map((roster) =>
        roster.puzzles.some((set) => set.id === id) ? (
          <a
            className="button"
            href={turmaPath({ roster }, { ver: 'desafios', desafio: id })}
            key={roster.id}
          >
            {`Resultados de ${roster.title}`}
          </a>
        ) : (
          <Form
            action={setPuzzle}
            fields={{ codigo: roster.id, desafio: id }}
            className="stack"
            key={roster.id}
          >
            <button className="button" type="submit">
              {`Passar para ${roster.title}`}
            </button>
          </Form>
        ),
      )}
      {organised.length === 0 && (
        <p className="soft">
          Para ver o resultado de cada um, <a href="/turma">crie uma turma</a> e passe o desafio para ela.
        </p>
      )}
    </section>
  );
}
