import type { ReactNode } from 'react';
import { siteOrigin } from '@/app/_site/server/request';
import { ShareText } from '@/app/_site/share/share-text';
import { puzzlePath } from '../_puzzle/paths';

type Props = { id: string; title: string; children: ReactNode };

/** Inside the editor's form, a button stands in for a link, so that leaving saves what was typed. */
export const SaveAndGo = ({ to, children }: { to: string; children: ReactNode }): ReactNode => (
  <button className="button quiet" type="submit" name="depois" value={to}>
    {children}
  </button>
);

/** Every way to get a puzzle to its players: a link, paper, a file, and in `children` the author's turmas. */
export async function HandOut({ id, title, children }: Props): Promise<ReactNode> {
  const path = puzzlePath(id);
  return (
    <section className="stack" aria-label="Entregar">
      <ShareText text={`Soletra: ${title}\n${await siteOrigin()}${path}`} />
      <div className="row">
        <SaveAndGo to="folha">Imprimir folha</SaveAndGo>
        <SaveAndGo to="gabarito">Gabarito</SaveAndGo>
        <a className="button quiet" href={`${path}/arquivo`} download>
          Baixar arquivo
        </a>
      </div>
      {children}
    </section>
  );
}
