import type { Metadata } from 'next';
import { PrintButton } from '@/app/_site/frame/print-button';
import { Shell } from '@/app/_site/frame/shell';
import { guardedPage, type RouteProps, readRequest } from '@/app/_site/server/page';
import { Styles } from '@/app/_site/styles/styles';
import { sourceOf } from '@/lib/soletra/custom/record';
import { ownPuzzle } from '../../_author/own-puzzle';
import { Worksheet } from '../../_author/worksheet';
import { authorPath, puzzlePath } from '../../_puzzle/paths';

export async function generateMetadata(props: RouteProps): Promise<Metadata> {
  const { query } = await readRequest(props);
  return { title: query.ver === 'gabarito' ? 'Gabarito' : 'Folha de atividade', robots: { index: false } };
}

export default guardedPage(async ({ params: { dia = '' }, query }) => {
  const { id, stored } = await ownPuzzle(dia);
  const isKey = query.ver === 'gabarito';
  return (
    <Shell title="Soletra" subtitle={isKey ? 'Gabarito para imprimir' : 'Folha para imprimir'}>
      <Styles sheet="worksheet" />
      <div className="stack screen-only">
        <PrintButton />
        <div className="row">
          <a className="button quiet" href={authorPath(id)}>
            Voltar ao desafio
          </a>
          <a className="button quiet" href={`${puzzlePath(id)}/folha${isKey ? '' : '?ver=gabarito'}`}>
            {isKey ? 'Ver a folha' : 'Ver o gabarito'}
          </a>
        </div>
      </div>
      <Worksheet source={sourceOf(id, stored)} isKey={isKey} />
    </Shell>
  );
});
