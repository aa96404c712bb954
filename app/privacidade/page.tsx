import type { Metadata } from 'next';
import type { ReactNode } from 'react';
import { Form } from '@/app/_site/forms/form';
import { Contact } from '@/app/_site/frame/contact';
import { MessagePage } from '@/app/_site/frame/message-page';
import { Shell } from '@/app/_site/frame/shell';
import { guardedPage } from '@/app/_site/server/page';
import { currentPlayer } from '@/app/_site/server/session';
import { siteName } from '@/app/_site/server/settings';
import { readPlayer } from '@/lib/player/player';
import { recentIn } from '@/lib/player/recent';
import { AUTHORED } from '@/lib/soletra/fields';
import { ignoreCorruption } from '@/lib/store/store';
import { eraseEverything } from './actions';

export const metadata: Metadata = { title: 'Privacidade' };

async function puzzlesOffer(): Promise<ReactNode> {
  const made = await readPlayer(await currentPlayer(), [AUTHORED.name])
    .then((fields) => recentIn(fields, AUTHORED).length)
    .catch(ignoreCorruption);
  if (!made) return null;
  return (
    <div className="note">
      <label className="check">
        <input type="checkbox" name="desafios" value="apagar" />
        <b>
          {made === 1 ? 'Apagar também o desafio que criei' : `Apagar também os ${made} desafios que criei`}
        </b>
      </label>
      O que não for apagado continua no ar, sem dono, e ninguém mais pode editar.
    </div>
  );
}

export default guardedPage(async ({ query }) =>
  query.ver === 'apagar' ? (
    <MessagePage title="Apagar tudo?">
      <p>
        Suas palavras, sua sequência, suas fichas e suas partidas somem de todos os seus aparelhos, e você sai
        das turmas e das mesas de amigos. Não dá para desfazer.
      </p>
      <a className="button primary" href="/privacidade">
        Manter meus dados
      </a>
      <Form action={eraseEverything} className="stack">
        {await puzzlesOffer()}
        <button className="button danger" type="submit">
          Apagar tudo
        </button>
      </Form>
    </MessagePage>
  ) : (
    <Shell subtitle="Privacidade">
      <h2>Só guardamos o seu jogo</h2>
      <p>Não há cadastro, anúncios nem rastreamento, e nenhuma página carrega nada de outros sites.</p>
      <ul className="bullets">
        <li>
          <b>No seu aparelho:</b> um cookie com um número sorteado, criado na sua primeira jogada, e às vezes
          outro, de 30 segundos, que só garante que a página seguinte mostre a jogada. Para jogar sem
          internet, o navegador guarda os últimos Soletras que você abriu e as palavras que achou neles. Ele
          também anota os seus três primeiros dias de jogo, para sugerir a instalação uma única vez.
        </li>
        <li>
          <b>No servidor:</b> as palavras que você achou, os dias em que jogou, as dicas que pediu e as suas
          partidas de cartas, com as fichas e os nomes digitados, os seus acertos e erros nos treinos e
          desafios de cartas, e um código embaralhado de cada aparelho seu. Tudo some 401 dias depois da sua
          última jogada.
        </li>
        <li>
          <b>Numa mesa de amigos:</b> o nome que você digitou e as suas jogadas, por 7 dias desde a última
          jogada da mesa. Se você apagar seus dados, o nome some e os pontos ficam sem dono, para o placar dos
          outros não mudar.
        </li>
        <li>
          <b>Numa turma:</b> o nome que você digitou e, por nove semanas, seus pontos, suas pistas, seus
          acertos no desafio de cartas e as palavras que achou. Só quem está na turma vê, e tudo some se você
          sair dela ou apagar seus dados.
        </li>
        <li>
          <b>Na contagem de cada dia:</b> pontos e palavras achadas, sem nome nem código de ninguém, por cerca
          de 90 dias.
        </li>
        <li>
          <b>Num Soletra que você criou:</b> o título, as palavras, as suas dicas e um código que diz que ele
          é seu, enquanto ele for jogado. Quem joga não vê quem criou. Ao apagar seus dados, você escolhe se
          ele some também ou fica sem dono.
        </li>
        <li>
          <b>Num desafio passado para a turma:</b> quem organiza vê seus pontos, suas pistas e as palavras que
          faltaram, enquanto você estiver nela.
        </li>
        <li>
          <b>Numa denúncia:</b> o desafio, o dia e uma marca embaralhada, que serve só para ela não contar
          duas vezes.
        </li>
        <li>
          <b>Depois de apagar:</b> só uma marca de que os seus cookies não valem mais, por 401 dias, para que
          nenhum outro aparelho traga algo de volta.
        </li>
        <li>
          <b>Para quem cuida do site:</b> quantas pessoas jogaram cada jogo por dia, e quantos votos cada
          palavra recebeu. São só totais: quais votos foram seus fica com o seu jogo, e some com ele.
        </li>
        <li>
          <b>Contra abusos:</b> por uma hora, quantos jogos novos e denúncias vieram de cada rede. O endereço
          dela fica só como um código embaralhado.
        </li>
        <li>
          <b>Num resultado compartilhado:</b> só os números do placar, dentro do próprio link.
        </li>
      </ul>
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
