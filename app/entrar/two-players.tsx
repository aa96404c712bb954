// The screens of a second player's arrival: naming the two, or making them one.
import { Fragment, type ReactNode } from 'react';
import { offeredFaces } from '@/app/_faces';
import { Form } from '@/app/_site/forms/form';
import { FocusedHeading } from '@/app/_site/frame/focused-heading';
import { Fault } from '@/app/_site/frame/parts';
import { Shell } from '@/app/_site/frame/shell';
import { today } from '@/app/_site/server/clock';
import type { HeldPlayer } from '@/app/_site/server/device';
import { Styles } from '@/app/_site/styles/styles';
import { type Query, withQuery } from '@/app/_site/text/url';
import { MAX_NAME_LENGTH } from '@/lib/player/names';
import { type Player, viewPlayer } from '@/lib/player/player';
import { onPrimary } from '@/lib/store/store';
import { addPlayer, keepBoth, mergeBoth } from './actions';

const nicknameField = (name: string, label: string, typed?: string, placeholder?: string): ReactNode => (
  <label className="field">
    {label}
    <input
      className="input"
      name={name}
      defaultValue={typed}
      placeholder={placeholder}
      maxLength={MAX_NAME_LENGTH}
      autoComplete="off"
    />
  </label>
);

const namesakes = ({ aviso }: Query): ReactNode =>
  aviso === 'repetido' && <Fault>Duas pessoas ficariam com o mesmo apelido. Mude um deles.</Fault>;

export const anotherPersonScreen = (current: HeldPlayer, query: Query): ReactNode => (
  <Shell subtitle="Outra pessoa">
    <div>
      <FocusedHeading>Cada um com o seu jogo</FocusedHeading>
      <p className="soft">Os apelidos ficam só neste aparelho, para mostrar quem está jogando.</p>
    </div>
    {namesakes(query)}
    <Form action={addPlayer} fields={{ volta: query.volta }} className="stack" changesPlayer>
      {!current.nickname && nicknameField('antes', 'Quem já jogava aqui', query.antes, 'Jogador 1')}
      {nicknameField(
        'apelido',
        'Quem vai jogar agora',
        query.apelido,
        current.nickname ? undefined : 'Jogador 2',
      )}
      <button className="button primary" type="submit">
        Começar
      </button>
    </Form>
    <a className="button quiet" href={withQuery('/entrar', { volta: query.volta })}>
      Já tenho uma chave
    </a>
  </Shell>
);

export const keepBothScreen = (current: HeldPlayer, other: HeldPlayer, query: Query): ReactNode => (
  <Shell subtitle="Entrar">
    <div>
      <FocusedHeading>Alguém já jogava aqui</FocusedHeading>
      <p className="soft">Você entrou, e os dois jogos continuam neste aparelho. Dê um apelido a cada um.</p>
    </div>
    {namesakes(query)}
    <Form action={keepBoth} fields={{ com: query.com, volta: query.volta }} className="stack" changesPlayer>
      {nicknameField('antes', 'Quem já jogava aqui', query.antes, other.nickname)}
      {nicknameField('apelido', 'Quem entrou com a chave', query.apelido, current.nickname)}
      <button className="button primary" type="submit">
        Manter os dois
      </button>
    </Form>
    <a className="button" href={withQuery('/entrar?ver=juntar', { com: query.com, volta: query.volta })}>
      Os dois são meus: juntar
    </a>
  </Shell>
);

export async function mergeScreen(
  player: Player,
  other: HeldPlayer,
  { com, volta }: Query,
): Promise<ReactNode> {
  const site = { features: player.features, store: onPrimary(player.store) };
  const [kept, joining] = await Promise.all([
    viewPlayer({ ...player, ...site }, 'all'),
    viewPlayer({ ...site, cookie: other.cookie }, 'all'),
  ]);
  const notes = await Promise.all(
    offeredFaces().map(async ({ id, beforeMerge }) => (
      <Fragment key={id}>{await beforeMerge?.(kept, joining, today())}</Fragment>
    )),
  );
  return (
    <Shell subtitle="Entrar">
      <Styles sheet="player" />
      <div>
        <FocusedHeading>Juntar os dois jogos?</FocusedHeading>
        <p>
          Eles viram um só, com o progresso dos dois. Quem tiver a chave passa a mandar nos dois, e não dá
          para separar depois. Só junte se os dois forem seus.
        </p>
      </div>
      <Form action={mergeBoth} fields={{ com, volta }} className="stack" changesPlayer>
        {notes}
        <button className="button primary" type="submit">
          Juntar
        </button>
      </Form>
      <a className="button" href={withQuery('/entrar?ver=dois', { com, volta })}>
        Manter os dois
      </a>
    </Shell>
  );
}
