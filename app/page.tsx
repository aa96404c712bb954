import type { Metadata } from 'next';
import { headers } from 'next/headers';
import { Styles } from '@/app/_styles/styles';
import { OPEN_TABLES } from '@/lib/player/card-fields';
import { viewPlayer } from '@/lib/player/player';
import { ownerOf } from '@/lib/player/soletra';
import { TURMAS } from '@/lib/player/turma-results';
import { Contact } from './_components/contact';
import { Fault } from './_components/fault';
import { FACES, offered, offeredTitles } from './_faces';
import { nonceOf } from './_guard/policy';
import { OpenTables } from './_home/open-tables';
import { ClearPhone } from './_offline/clear-phone';
import { InstallOffer } from './_offline/install-offer';
import { KeptInStep } from './_outbox/kept-in-step';
import { today } from './_server/clock';
import { guardedPage } from './_server/page';
import { currentPlayer } from './_server/session';
import { isOffered, siteName } from './_server/settings';
import { textFor } from './_text/codes';
import { longDate } from './_text/dates';
import { CodeForm } from './mesa/_parts/code-form';
import { ownTurmaList } from './turma/_parts/own-turmas';

export const generateMetadata = (): Metadata => ({
  title: { absolute: `${siteName()}: ${offeredTitles()}` },
});

const NOTICES = {
  juntos: 'Pronto! Os dois aparelhos agora jogam juntos.',
  desconectados: 'Pronto! Agora só este aparelho joga como você.',
  apagado: 'Seus dados foram apagados.',
};

export default guardedPage(async ({ query }) => {
  const day = today();
  const player = await currentPlayer();
  const names = [...FACES.flatMap((face) => face.homeFields(day)), OPEN_TABLES.name, TURMAS.name];
  const own = player && (await viewPlayer(player, names));
  const fields = own?.fields ?? {};
  const hasSoletra = isOffered('soletra');
  const notice = textFor(NOTICES, query.aviso);
  // Anyone can link to the address, but only an erasure also takes the cookie away.
  const isErased = query.aviso === 'apagado' && !player;
  return (
    <div className="home honey">
      <Styles sheet="home" />
      {isErased && <ClearPhone nonce={nonceOf(await headers())} />}
      <KeptInStep owner={ownerOf(own)} />
      <header>
        <h1>{siteName()}</h1>
        <p>{longDate(day)}</p>
      </header>
      <main>
        {notice && (
          <p className="note" role="status">
            {notice}
          </p>
        )}
        {offered(FACES).length === 0 && (
          <Fault>Nenhum jogo está disponível: quem cuida do site precisa corrigir GAMES.</Fault>
        )}
        {hasSoletra && (await ownTurmaList(own, day))}
        <OpenTables fields={fields} day={day} />
        <div className="games">
          {offered(FACES).map(({ id, HomeCard }) => (
            <HomeCard fields={fields} day={day} key={id} />
          ))}
        </div>
        <CodeForm />
        <InstallOffer />
      </main>
      <footer>
        <p>Sem cadastro, sem anúncios, sem rastreamento e sem dinheiro de verdade.</p>
        <nav aria-label="Mais">
          {hasSoletra && (
            <>
              <a href="/turma">Turmas</a> <a href="/soletra/arquivo">Arquivo</a>{' '}
              <a href="/soletra/estatisticas">Estatísticas</a> <a href="/soletra/criar">
                Criar um Soletra
              </a>{' '}
            </>
          )}
          <a href="/levar">Levar para outro aparelho</a> <a href="/privacidade">Privacidade</a>
        </nav>
        <Contact before="Fale com a gente:" />
      </footer>
    </div>
  );
});
