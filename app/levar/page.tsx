import type { Metadata } from 'next';
import type { ReactNode } from 'react';
import { Form } from '@/app/_site/forms/form';
import type { FormAction } from '@/app/_site/forms/resilient-form';
import { FocusedHeading } from '@/app/_site/frame/focused-heading';
import { MessagePage } from '@/app/_site/frame/message-page';
import { Shell } from '@/app/_site/frame/shell';
import { showKey } from '@/app/_site/player/actions';
import { returnPath } from '@/app/_site/player/addresses';
import { CardPage } from '@/app/_site/player/card-page';
import { RetypeKey } from '@/app/_site/player/retype-key';
import { ShownKey } from '@/app/_site/player/shown-key';
import { guardedPage } from '@/app/_site/server/page';
import { currentPlayer } from '@/app/_site/server/session';
import { type Query, textFor } from '@/app/_site/text/url';
import { isCard } from '@/lib/player/cookie';
import type { Key } from '@/lib/player/key-words';
import { viewKey } from '@/lib/player/keys';
import { isInCharge } from '@/lib/player/visits';
import { beginSignOut, changeKey, signOut } from './actions';

export const metadata: Metadata = { title: 'Minha chave' };

const NOTICES = {
  trocada: 'Pronto! Esta é a chave nova. A antiga não vale mais.',
  desconectados: 'Pronto! Agora só este aparelho joga como você, e esta é a sua chave nova.',
};

type Question = { title: string; text: string; label: string; action: FormAction };

const QUESTIONS: Record<string, Question> = {
  trocar: {
    title: 'Trocar a chave?',
    text: 'A chave de agora deixa de valer, e você recebe outra. Os aparelhos em que você já entrou continuam jogando.',
    label: 'Trocar a chave',
    action: changeKey,
  },
  desconectar: {
    title: 'Desconectar os outros aparelhos?',
    text: 'Seus jogos ficam só neste aparelho, e os outros recomeçam do zero. A chave de agora deixa de valer, e você recebe outra.',
    label: 'Desconectar',
    action: signOut,
  },
};

const questionScreen = ({ title, text, label, action }: Question): ReactNode => (
  <MessagePage title={title}>
    <p>{text}</p>
    <Form
      action={action}
      className="stack"
      unreachable="Sem conexão. Talvez a chave já tenha mudado: tente de novo para ver a nova."
    >
      <button className="button primary" type="submit">
        {label}
      </button>
    </Form>
    <a className="button" href="/levar">
      Agora não
    </a>
  </MessagePage>
);

function keyScreen(key: Key, query: Query): ReactNode {
  const notice = textFor(NOTICES, query.aviso);
  return (
    <Shell subtitle="Minha chave">
      {notice && (
        <p className="note" role="status">
          {notice}
        </p>
      )}
      <div>
        <FocusedHeading>Esta é a sua chave</FocusedHeading>
        <p className="soft">Anote, ou mande só para você. Quem tiver estas palavras joga como você.</p>
      </div>
      <ShownKey words={key} />
      <a className="button primary" href={returnPath.parse(query.volta) ?? '/'}>
        Já guardei
      </a>
      <a className="button quiet" href="/levar?ver=trocar">
        Trocar a chave
      </a>
    </Shell>
  );
}

const firstScreen = (hasPlayer: boolean): ReactNode => (
  <MessagePage title="Leve seu jogo com você">
    <p>
      A sua chave são cinco palavras. Com ela você continua em outro celular ou navegador, mesmo que perca
      este.
    </p>
    <Form action={showKey} className="stack">
      <button className="button primary" type="submit">
        Mostrar minha chave
      </button>
    </Form>
    <a className="button" href="/entrar">
      Já tenho uma chave
    </a>
    {hasPlayer && (
      <Form action={beginSignOut} className="stack">
        <button className="button quiet" type="submit">
          Desconectar outros aparelhos
        </button>
      </Form>
    )}
  </MessagePage>
);

export default guardedPage(async ({ query }) => {
  const player = await currentPlayer();
  if (player && isCard(player.cookie))
    return <CardPage>A sua chave está no cartão. Se ele sumiu, peça outro a quem organiza a turma.</CardPage>;
  const question = textFor(QUESTIONS, query.ver);
  if (!player || !(question || query.ver === 'chave')) return firstScreen(player !== null);
  const own = await viewKey(player);
  if (!isInCharge(own)) return <RetypeKey path={`/levar?ver=${query.ver}`} aviso={query.aviso} />;
  if (question) return questionScreen(question);
  return own.key ? keyScreen(own.key, query) : firstScreen(true);
});
