import type { Metadata } from 'next';
import type { ReactNode } from 'react';
import { offeredGroups } from '@/app/_faces';
import { Form } from '@/app/_site/forms/form';
import { FocusedHeading } from '@/app/_site/frame/focused-heading';
import { Fault } from '@/app/_site/frame/parts';
import { Shell } from '@/app/_site/frame/shell';
import { returnPath } from '@/app/_site/player/addresses';
import { KeyField } from '@/app/_site/player/key-field';
import { ShownKey } from '@/app/_site/player/shown-key';
import { refusedKey } from '@/app/_site/player/typed-key';
import { WhoIsPlaying } from '@/app/_site/player/who-is-playing';
import { heldTag, holdsCard, MAX_PLAYERS, readDevice } from '@/app/_site/server/device';
import { guardedPage } from '@/app/_site/server/page';
import { currentPlayer } from '@/app/_site/server/session';
import { type Query, textFor } from '@/app/_site/text/url';
import { randomToken } from '@/lib/bytes';
import { isCard } from '@/lib/player/cookie';
import type { Key } from '@/lib/player/key-words';
import { viewKey } from '@/lib/player/keys';
import { viewPlayer } from '@/lib/player/player';
import { VISIT_HOURS } from '@/lib/player/visits';
import { beginLeaving, enter } from './actions';
import { LeaveButton, VisitNote } from './leave-button';
import { anotherPersonScreen, keepBothScreen, mergeScreen } from './two-players';

export const metadata: Metadata = { title: 'Entrar' };

const OTHERS_REMAIN = 'O jogo que ficou neste aparelho é de outra pessoa.';

const NOTICES = {
  saiu: `Você saiu. Nada foi apagado. ${OTHERS_REMAIN}`,
  apagado: `Seus dados foram apagados. ${OTHERS_REMAIN}`,
  nada: `Não havia nenhum jogo seu aqui, então nada foi apagado agora. ${OTHERS_REMAIN}`,
  desconectado: 'Nada mudou: este aparelho já tinha sido desconectado do seu jogo, ou o jogo foi apagado.',
  cartao: 'Você saiu deste aparelho. O seu jogo fica guardado, e volta com o cartão.',
  cheio: `Cabem ${MAX_PLAYERS} pessoas num aparelho. Alguém precisa sair antes.`,
  ausente: 'Essa pessoa já saiu deste aparelho. Ela pode voltar com a chave.',
  separados: 'Não deu para juntar: um dos dois foi apagado ou desconectado.',
};

const leavingScreen = (key: Key): ReactNode => (
  <Shell subtitle="Sair">
    <div>
      <FocusedHeading>Antes de sair, guarde a chave</FocusedHeading>
      <p className="soft">Nada é apagado, mas só com ela você volta ao seu jogo.</p>
    </div>
    <ShownKey words={key} />
    <LeaveButton className="button primary">Já guardei: sair</LeaveButton>
    <a className="button quiet" href="/">
      Continuar aqui
    </a>
  </Shell>
);

async function keyForm({ aviso, volta, publico, meu }: Query, isVisit: boolean): Promise<ReactNode> {
  const refused = await refusedKey(aviso);
  return (
    <Form action={enter} fields={{ rascunho: randomToken(), volta }} className="stack" changesPlayer>
      <h2>Entrar com a chave</h2>
      {refused && <Fault>{refused.fault}</Fault>}
      <KeyField typed={refused?.typed} />
      <label className="check">
        <input type="checkbox" name="publico" value="sim" defaultChecked={isVisit || publico === 'sim'} />
        {`Este computador é público: sair ao fechar o navegador, ou em ${VISIT_HOURS} horas`}
      </label>
      {offeredGroups() && (
        <label className="check">
          <input type="checkbox" name="meu" value="sim" defaultChecked={meu === 'sim'} />
          Uso um cartão da turma num aparelho só meu: continuar nele
        </label>
      )}
      <button className="button primary" type="submit">
        Entrar
      </button>
      <p className="soft">
        Não sabe a sua? No aparelho em que você joga, abra <a href="/levar">Minha chave</a>.
      </p>
    </Form>
  );
}

export default guardedPage(async ({ query: given }) => {
  const query: Query = { ...given, volta: returnPath.parse(given.volta) };
  const [device, player] = [await readDevice(), await currentPlayer()];
  const [{ players, current, visit }, hasCard] = [device, holdsCard(device)];
  if (player && current && !visit) {
    const other =
      !hasCard &&
      players.find((held) => held !== current && !isCard(held.cookie) && heldTag(held) === query.com);
    if (query.ver === 'outra') return anotherPersonScreen(current, query);
    if (query.ver === 'dois' && other) return keepBothScreen(current, other, query);
    if (query.ver === 'juntar' && other) return mergeScreen(player, other, query);
    const key = query.ver === 'sair' && (await viewKey(player)).key;
    if (key) return leavingScreen(key);
  }
  // Read with no newcomer's token, because a page that claims one during a visit is sent here.
  const visitor = visit && player && (await viewPlayer({ ...player, newcomerToken: undefined }, []));
  const notice = textFor(NOTICES, query.aviso);
  const list = (
    <WhoIsPlaying path={query.volta}>
      {!hasCard && (
        <Form action={beginLeaving} className="stack">
          <button className="button quiet" type="submit">
            Sair deste aparelho
          </button>
        </Form>
      )}
    </WhoIsPlaying>
  );
  // Where people take turns, choosing a name is what they came for.
  return (
    <Shell subtitle="Entrar">
      {notice && (
        <p className="note" role="status">
          {notice}
        </p>
      )}
      {visitor && (!hasCard || visitor.wasForgotten) && <VisitNote hasEnded={visitor.wasForgotten} />}
      {players.length > 1 && list}
      {await keyForm(query, visit !== undefined)}
      {players.length === 1 && list}
    </Shell>
  );
});
