import type { Metadata } from 'next';
import { headers } from 'next/headers';
import { Fragment, type ReactNode } from 'react';
import { CodeForm } from '@/app/_home/code-form';
import { leadingGame } from '@/app/_site/face';
import { Contact } from '@/app/_site/frame/contact';
import { unlessUnreadable } from '@/app/_site/frame/game-card';
import { Fault } from '@/app/_site/frame/parts';
import { nonceOf } from '@/app/_site/guard/policy';
import { ClearPhone } from '@/app/_site/offline/clear-phone';
import { InstallOffer } from '@/app/_site/offline/install-offer';
import { KeyOffer, STREAK_WORTH_A_KEY } from '@/app/_site/player/key-offer';
import { today } from '@/app/_site/server/clock';
import { holdsCard, readDevice } from '@/app/_site/server/device';
import { guardedPage } from '@/app/_site/server/page';
import { currentPlayer } from '@/app/_site/server/session';
import { siteName } from '@/app/_site/server/settings';
import { Styles } from '@/app/_site/styles/styles';
import { longDate } from '@/app/_site/text/format';
import { textFor } from '@/app/_site/text/url';
import { streakOn } from '@/lib/games/streak';
import { viewPlayer } from '@/lib/player/player';
import { offeredFaces, offeredTitles, viewersGames } from './_faces';
import { VisitNote } from './entrar/leave-button';

export const generateMetadata = async (): Promise<Metadata> => ({
  title: { absolute: `${siteName()}: ${offeredTitles(await viewersGames())}` },
});

const NOTICES = {
  entrou: 'Pronto! O seu jogo está neste aparelho.',
  juntos: 'Pronto! Os dois jogos agora são um só.',
  saiu: 'Você saiu deste aparelho. Nada foi apagado.',
  nada: 'Este navegador não tinha nenhum jogo seu, então nada foi apagado agora.',
  apagado: 'Seus dados foram apagados.',
};

export default guardedPage(async ({ query }) => {
  const day = today();
  const player = await currentPlayer();
  const games = await viewersGames();
  const faces = offeredFaces(games);
  const names = [
    ...faces.flatMap(({ home }) => home.fields(day)),
    ...games.flatMap(({ daily }) => daily?.game.streak?.fields(day) ?? []),
  ];
  const own = player && (await viewPlayer(player, names));
  const fields = own?.fields ?? {};
  const partsOf = (part: 'section' | 'today'): Promise<ReactNode[]> =>
    Promise.all(
      faces.map(async ({ id, home }) => <Fragment key={id}>{await home[part]?.(own, day)}</Fragment>),
    );
  const [sections, alsoToday] = await Promise.all([partsOf('section'), partsOf('today')]);
  const notice = textFor(NOTICES, query.aviso);
  const device = await readDevice();
  const { current, visit } = device;
  // Anyone can link to the address, but only erasing or leaving also takes the cookie away.
  const isVacated = !player && ['apagado', 'saiu', 'nada'].includes(query.aviso ?? '');
  const streaks = games.map(({ daily }) =>
    streakOn(unlessUnreadable(() => daily?.game.streak?.runs(fields, day)) ?? [], day),
  );
  const hasStreak = streaks.some((days) => days >= STREAK_WORTH_A_KEY);
  const dailyCards: ReactNode[] = [];
  const otherCards: ReactNode[] = [];
  for (const [at, game] of games.entries()) {
    if (leadingGame(game, games) !== game) continue;
    const { id, accent, daily, HomeCard } = game;
    const props = { fields, day, streak: streaks[at] ?? 0 };
    const DailyCard = daily && (daily.HomeCard ?? HomeCard);
    if (DailyCard) dailyCards.push(<DailyCard {...props} key={id} />);
    if (DailyCard === HomeCard) continue;
    const links = games.flatMap(({ id: other, beside }) =>
      beside?.id === id ? <beside.HomeLink {...props} key={other} /> : [],
    );
    const card = <HomeCard {...props} key={id} />;
    otherCards.push(
      links.length === 0 ? (
        card
      ) : (
        <div className={`game-pair ${accent}`} key={id}>
          {card}
          {links}
        </div>
      ),
    );
  }
  return (
    <div className="home honey">
      <Styles sheet="home" />
      {isVacated && <ClearPhone nonce={nonceOf(await headers())} />}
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
        {games.length === 0 && (
          <Fault>Nenhum jogo está disponível: quem cuida do site precisa corrigir GAMES.</Fault>
        )}
        {visit
          ? !holdsCard(device) && <VisitNote />
          : current?.nickname && (
              <a className="button" href="/entrar">
                <span>
                  Jogando: <bdi translate="no">{current.nickname}</bdi> · trocar
                </span>
              </a>
            )}
        {hasStreak && <KeyOffer own={own} path="/" stake="a sua sequência" />}
        {sections}
        {dailyCards.length > 0 && (
          <section className="games today" aria-label="Para hoje">
            {dailyCards}
            {alsoToday}
          </section>
        )}
        {otherCards.length > 0 && (
          <div className="games">
            {dailyCards.length > 0 && <h2 className="shelf">A qualquer hora</h2>}
            {otherCards}
          </div>
        )}
        {!holdsCard(device) && <CodeForm />}
        <InstallOffer
          keyOffer={!hasStreak && <KeyOffer own={own} path="/" stake="o seu jogo ao instalar, ou" />}
        />
      </main>
      <footer>
        <p>Sem cadastro, sem anúncios, sem rastreamento e sem dinheiro de verdade.</p>
        <nav aria-label="Mais">
          {faces
            .flatMap(({ home }) => Object.entries(home.links ?? {}))
            .map(([label, href]) => (
              <Fragment key={href}>
                <a href={href}>{label}</a>{' '}
              </Fragment>
            ))}
          <a href="/levar">Minha chave</a> <a href="/entrar">Entrar ou trocar de jogador</a>{' '}
          <a href="/privacidade">Privacidade</a>
        </nav>
        <Contact before="Fale com a gente:" />
      </footer>
    </div>
  );
});
