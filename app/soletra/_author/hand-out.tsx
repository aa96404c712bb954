import type { ReactNode } from 'react';
import { siteOrigin } from '@/app/_site/server/request';
import { ShareText } from '@/app/_site/share/share-text';
import { puzzlePath } from '../_puzzle/paths';

type Props = { id: string; title: string; children: ReactNode };

/** Every way to get a puzzle to its players: a link, paper, a file, and in `children` the author's turmas. */
export async function HandOut({ id, title, children }: Props): Promise<ReactNode> {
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
      {children}
    </section>
  );
}
