import type { Metadata } from 'next';
import { Fragment, type ReactNode } from 'react';
import { offeredFaces } from '@/app/_faces';
import { Form } from '@/app/_site/forms/form';
import { Contact } from '@/app/_site/frame/contact';
import { MessagePage } from '@/app/_site/frame/message-page';
import { Fault } from '@/app/_site/frame/parts';
import { Shell } from '@/app/_site/frame/shell';
import { CardPage } from '@/app/_site/player/card-page';
import { RetypeKey } from '@/app/_site/player/retype-key';
import { readDevice } from '@/app/_site/server/device';
import { guardedPage } from '@/app/_site/server/page';
import { currentPlayer } from '@/app/_site/server/session';
import { siteName } from '@/app/_site/server/settings';
import { listOfNames } from '@/app/_site/text/names';
import { isCard } from '@/lib/player/cookie';
import { viewPlayer } from '@/lib/player/player';
import { isInCharge, VISIT_HOURS } from '@/lib/player/visits';
import { eraseEverything } from './actions';

export const metadata: Metadata = { title: 'Privacidade' };

const FIRST = {
  'No seu aparelho':
    'um cookie com um número sorteado, criado na sua primeira jogada, e às vezes outro, de 30 segundos, que só garante que a página seguinte mostre a jogada. O navegador também anota os seus três primeiros dias de jogo, para sugerir a instalação uma única vez. Se várias pessoas jogam nele, um cookie guarda o número e o apelido de cada uma, e qualquer uma pode abrir o jogo das outras.',
  'No servidor':
    'os dias em que jogou, o seu progresso em cada jogo e um código embaralhado de cada aparelho seu. Tudo some 401 dias depois da sua última jogada.',
  'A sua chave':
    'cinco palavras que abrem o seu jogo em qualquer aparelho. Quem as tiver joga como você e pode apagar tudo. O servidor guarda o necessário para conferir a chave e mostrá-la de novo nos seus aparelhos. Ela deixa de valer se você a trocar, desconectar os outros aparelhos ou apagar seus dados. Uma chave recusada fica 30 segundos num cookie, para você corrigir.',
  'Num computador público': `só um cookie, que deixa de valer quando você sai, fecha o navegador ou depois de ${VISIT_HOURS} horas.`,
};

const LAST = {
  'Depois de apagar':
    'só uma marca de que os seus cookies não valem mais, por 401 dias, para que nenhum outro aparelho traga algo de volta.',
  'Para quem cuida do site': 'quantas pessoas jogaram cada jogo por dia. São só totais.',
  'Contra abusos':
    'por uma hora, quantos jogos novos e chaves erradas vieram de cada rede. O endereço dela fica só como um código embaralhado.',
  'Num resultado compartilhado': 'só os números do placar, dentro do próprio link.',
};

/** The features' own headings come between the site's. Under one heading, the site's sentences come first. */
function whatIsKept(): ReactNode {
  const parts: Record<string, string>[] = [
    FIRST,
    LAST,
    ...offeredFaces().map(({ privacy }) => privacy ?? {}),
  ];
  const headings = [...new Set(parts.flatMap((part) => Object.keys(part)))];
  return [...headings.filter((heading) => !(heading in LAST)), ...Object.keys(LAST)].map((heading) => (
    <li key={heading}>
      <b>{`${heading}:`}</b> {parts.flatMap((part) => part[heading] ?? []).join(' ')}
    </li>
  ));
}

const MAYBE_ERASED =
  'Os seus dados podem ter sido apagados, no todo ou em parte. Tente de novo, para ter certeza.';

/** It does not read the store, which has just failed. */
const unfinishedScreen = (): ReactNode => (
  <MessagePage title="Não conseguimos terminar">
    <Fault>{MAYBE_ERASED}</Fault>
    <a className="button primary" href="/privacidade?ver=apagar">
      Tentar de novo
    </a>
  </MessagePage>
);

async function erasureScreen(aviso: string | undefined): Promise<ReactNode> {
  const [player, faces] = [await currentPlayer(), offeredFaces()];
  if (player && isCard(player.cookie))
    return <CardPage>Para apagar este jogo, peça a quem organiza a turma que remova você.</CardPage>;
  if (aviso === 'incerto') return unfinishedScreen();
  if (player && (await readDevice()).visit && !isInCharge(await viewPlayer(player, [])))
    return <RetypeKey path="/privacidade?ver=apagar" aviso={aviso} />;
  const leaves = faces.flatMap(({ erasure }) => erasure?.leaves ?? []);
  const choices = await Promise.all(
    faces.map(async ({ id, erasure }) => (
      <Fragment key={id}>{player && (await erasure?.choice?.show(player))}</Fragment>
    )),
  );
  const warnings = await Promise.all(
    faces.map(async ({ id, erasure }) => (
      <Fragment key={id}>{player && (await erasure?.warning?.(player))}</Fragment>
    )),
  );
  return (
    <MessagePage title="Apagar tudo?">
      <p>{`Seu progresso em todos os jogos some de todos os seus aparelhos${leaves.length > 0 ? `, e você sai ${listOfNames(leaves)}` : ''}. A sua chave deixa de valer. Não dá para desfazer.`}</p>
      {warnings}
      <a className="button primary" href="/privacidade">
        Manter meus dados
      </a>
      <Form action={eraseEverything} className="stack" unreachable={`Sem conexão. ${MAYBE_ERASED}`}>
        {choices}
        <button className="button danger" type="submit">
          Apagar tudo
        </button>
      </Form>
    </MessagePage>
  );
}

export default guardedPage(async ({ query }) =>
  query.ver === 'apagar' ? (
    erasureScreen(query.aviso)
  ) : (
    <Shell subtitle="Privacidade">
      <h2>Só guardamos o seu jogo</h2>
      <p>Não há cadastro, anúncios nem rastreamento, e nenhuma página carrega nada de outros sites.</p>
      <ul className="bullets">{whatIsKept()}</ul>
      <Contact before={`Dúvidas? Fale com quem cuida de ${siteName()}:`} />
      <form action="/privacidade" className="stack">
        <button className="button danger" type="submit" name="ver" value="apagar">
          Apagar meus dados
        </button>
      </form>
      <p className="soft">
        <a href="/licencas.txt">Licenças de terceiros</a>
      </p>
    </Shell>
  ),
);
