import type { Metadata } from 'next';
import { redirect } from 'next/navigation';
import { cache, type ReactNode } from 'react';
import { offeredGames, viewersGames } from '@/app/_faces';
import { NotOffered } from '@/app/_site/frame/message-page';
import { Fault, Tabs } from '@/app/_site/frame/parts';
import { Shell } from '@/app/_site/frame/shell';
import { takenDownPage } from '@/app/_site/frame/taken-down';
import { CardPage } from '@/app/_site/player/card-page';
import { KeyOffer } from '@/app/_site/player/key-offer';
import { RetypeKey } from '@/app/_site/player/retype-key';
import { WhoIsPlaying } from '@/app/_site/player/who-is-playing';
import { today } from '@/app/_site/server/clock';
import { holdsCard, readDevice } from '@/app/_site/server/device';
import { guardedPage, missingPage, type RouteProps, readRequest } from '@/app/_site/server/page';
import { siteOrigin } from '@/app/_site/server/request';
import { currentPlayer } from '@/app/_site/server/session';
import { siteStore } from '@/app/_site/server/store';
import { previewOf } from '@/app/_site/share/metadata';
import { Styles } from '@/app/_site/styles/styles';
import { count } from '@/app/_site/text/format';
import { type Query, textFor, withQuery } from '@/app/_site/text/url';
import { addDays, type Day, isDay, mondayOf, startOfDay } from '@/lib/calendar/day';
import { isCard } from '@/lib/player/cookie';
import { isInCharge } from '@/lib/player/visits';
import { readCode } from '@/lib/share/code';
import { TURMA_DAYS } from '@/lib/turma/record';
import { oldestDayKept } from '@/lib/turma/results';
import { admits, isClosed, withRows } from '@/lib/turma/roster';
import { WEEK_GRACE_MS } from '@/lib/turma/standings';
import { type SeenTurma, seeTurma } from '@/lib/turma/view';
import { cardsPage } from '../_class/cards-page';
import { gradebookScreen } from '../_class/gradebook-screen';
import { OwnClaim, WaitingClaims } from '../_members/claims';
import { ClaimantPage, Door, NoTurma, ShutDoor } from '../_members/door';
import { Invitation } from '../_members/invitation';
import { MembersScreen } from '../_members/members-screen';
import { hasPuzzlesTab, latestPuzzle, puzzlesScreen } from '../_puzzles/set-puzzles';
import { dayScreen } from '../_standings/day-screen';
import { ReloadWhenStale } from '../_standings/reload-when-stale';
import { lastWinner, weekScreen } from '../_standings/week-screen';
import { type League, leagueOf, mustAnswer, pathOn, type Scene, turmaPath } from '../scene';
import { TURMA_REFUSALS } from '../wording';

const league = (): League => leagueOf(offeredGames()) ?? missingPage();

/** The first day that can be shown: the leading game had begun, and its week is still kept. */
const oldestDay = (): Day =>
  [oldestDayKept(today()), league().lead.game.league?.firstDay ?? ''].sort()[1] ?? today();

const askedDay = ({ dia = '' }: Query): Day =>
  isDay(dia) && dia >= oldestDay() && dia < today() ? dia : today();

/** One read serves both the page and its title. */
const load = cache(
  async (code: string, day: Day): Promise<SeenTurma | null> =>
    seeTurma(await siteStore(), await currentPlayer(), code, day),
);

const mayKnock = ({ roster, me }: SeenTurma, code: string): boolean => Boolean(me) || admits(roster, code);

const GAMES_KEPT = 'O jogo de cada um continua guardado, menos o de quem entrava com cartão de aluno.';

const NOTICES = {
  confirmado: 'Pronto: quem pediu já está na turma com o nome de antes.',
  recusado: 'Pedido recusado.',
  removido: 'A pessoa saiu da turma, e o convite foi trocado.',
  apagado: 'O aluno saiu da turma. O cartão e o jogo dele foram apagados.',
};

/** Standings go out of date at midnight, and when last week closes. */
function msUntilStale(day: Day): number {
  const [now, closing] = [Date.now(), startOfDay(mondayOf(day)) + WEEK_GRACE_MS];
  return (closing > now ? closing : startOfDay(addDays(day, 1))) - now;
}

export async function generateMetadata(props: RouteProps): Promise<Metadata> {
  const { params, query } = await readRequest(props);
  const code = leagueOf(offeredGames()) && readCode(params.codigo ?? '');
  // The page itself reports a failing store.
  const seen = code && !query.falha ? await load(code, askedDay(query)).catch(() => null) : null;
  const robots = { index: false };
  if (!code || !seen || !mayKnock(seen, code)) return { title: 'Turma', robots };
  return {
    title: `Turma: ${seen.roster.title}`,
    description: `${count(seen.roster.members.length, 'pessoa')} no ${league().lead.name} de cada dia. Toque para entrar, sem cadastro.`,
    robots,
    ...(await previewOf('turma')),
  };
}

async function screenOf(scene: Scene): Promise<{ tab: string; content: ReactNode }> {
  const { roster, query, day } = scene;
  if (query.ver === 'semana') return { tab: 'Semana', content: weekScreen(scene) };
  if (query.ver === 'desafios') return { tab: 'Desafios', content: await puzzlesScreen(scene) };
  if (query.ver === 'membros') return { tab: 'Pessoas', content: <MembersScreen scene={scene} /> };
  if (query.ver === 'resultados' && scene.me.id === roster.organiser)
    return { tab: 'Boletim', content: await gradebookScreen(scene) };
  if (query.ver === 'convite' && !isCard(scene.me.player))
    return { tab: 'Pessoas', content: <Invitation scene={scene} /> };
  const content = (
    <>
      {roster.members.length === 1 && day === scene.today && <Invitation scene={scene} />}
      {day === scene.today && (await latestPuzzle(scene))}
      {day === mondayOf(day) && lastWinner(scene)}
      {dayScreen(scene)}
    </>
  );
  return { tab: 'Dia', content };
}

async function memberPage(scene: Scene, { claim, own = null }: SeenTurma, code: string): Promise<ReactNode> {
  const { roster, me, query } = scene;
  const isOrganiser = me.id === roster.organiser;
  const wantsCards = isOrganiser && query.ver === 'cartoes';
  if (own && !isInCharge(own) && (wantsCards || (isOrganiser && query.aviso === 'unconfirmed')))
    return (
      <RetypeKey path={turmaPath(scene, { ver: wantsCards ? 'cartoes' : 'membros' })} aviso={query.aviso} />
    );
  if (wantsCards) return cardsPage(scene);
  const { tab, content } = await screenOf(scene);
  const refusal = textFor(TURMA_REFUSALS, scene.query.aviso);
  const notice = textFor(NOTICES, scene.query.aviso);
  const tabs = {
    Dia: pathOn(scene, scene.day),
    Semana: pathOn(scene, scene.day, 'semana'),
    ...(hasPuzzlesTab(scene) && { Desafios: turmaPath(scene, { ver: 'desafios' }) }),
    ...(isOrganiser &&
      (me.hasNoRow || roster.puzzles.length > 0) && { Boletim: turmaPath(scene, { ver: 'resultados' }) }),
    Pessoas: turmaPath(scene, { ver: 'membros' }),
  };
  return (
    <Shell
      title={scene.roster.title}
      subtitle={`Turma · ${count(withRows(roster.members).length, 'pessoa')}`}
      layout={tab === 'Boletim' ? 'wide' : 'read'}
      tools={
        isCard(me.player)
          ? []
          : [{ href: turmaPath(scene, { ver: 'convite' }), icon: 'share', label: 'Convidar' }]
      }
    >
      <Styles sheet="turma" />
      {/* Someone else at this device may be the one who was invited. */}
      {code === roster.invitation && <WhoIsPlaying path={`/turma/${code}`} />}
      <Tabs label="Turma" tabs={tabs} current={tab} />
      {refusal && <Fault>{refusal}</Fault>}
      {notice && (
        <p className="note" role="status">
          {notice}
        </p>
      )}
      {tab === 'Dia' && mustAnswer(scene) && <WaitingClaims roster={roster} />}
      {tab === 'Dia' && claim && <OwnClaim roster={roster} claim={claim} />}
      {(tab === 'Dia' || (tab === 'Pessoas' && me.hasNoRow)) && isOrganiser && (
        <KeyOffer own={own} path={turmaPath(scene)} stake="a sua turma" />
      )}
      {content}
      {(tab === 'Dia' || tab === 'Semana') && <ReloadWhenStale msLeft={msUntilStale(scene.today)} />}
    </Shell>
  );
}

export default guardedPage(async ({ params: { codigo = '' }, query }) => {
  if (!leagueOf(offeredGames())) return <NotOffered />;
  const [code, day] = [readCode(codigo), askedDay(query)];
  if (code && code !== codigo) redirect(withQuery(`/turma/${code}`, query));
  const seen = code && (await load(code, day));
  const removed = (!seen || isClosed(seen.roster)) && (await takenDownPage(code, 'Esta turma', GAMES_KEPT));
  if (removed) return removed;
  if (!code || !seen)
    return (
      <NoTurma
        title="Esta turma não existe mais"
        reason={`O convite pode ter sido trocado ou ter vindo cortado. Uma turma dura ${TURMA_DAYS} dias desde a última jogada.`}
      />
    );
  const { roster } = seen;
  if (isClosed(roster)) return <NoTurma title="Esta turma foi encerrada" reason={GAMES_KEPT} />;
  if (!seen.me) {
    if (holdsCard(await readDevice()))
      return <CardPage>O cartão vale só para a sua turma. Para entrar nesta, toque antes em Sair.</CardPage>;
    if (seen.claim) return <ClaimantPage roster={roster} claim={seen.claim} />;
    if (admits(roster, code))
      return (
        <Door
          gameName={league().lead.name}
          code={code}
          roster={roster}
          hasLostPlace={seen.hasLostPlace}
          query={query}
        />
      );
    if (seen.hasLostPlace)
      return (
        <ShutDoor
          title="Seu nome nesta turma passou para outro aparelho"
          reason="Quem organiza confirmou um pedido feito em seu nome. O seu jogo continua aqui. Se não foi você que pediu, fale com quem organiza."
        />
      );
    return code === roster.id ? (
      <ShutDoor
        title="Este link é só para quem está na turma"
        reason="Para entrar, ou voltar em outro aparelho, peça o convite a alguém da turma."
      />
    ) : (
      <ShutDoor title="Este convite não vale mais" reason="Peça o novo a quem organiza a turma." />
    );
  }

  const founded = mondayOf(roster.members.map(({ joinedOn }) => joinedOn).sort()[0] ?? day);
  const firstDay = [founded, oldestDay()].sort()[1] ?? day;
  return memberPage(
    {
      ...seen,
      ...(leagueOf(await viewersGames()) ?? missingPage()),
      day,
      today: today(),
      firstDay,
      query,
      origin: await siteOrigin(),
    },
    seen,
    code,
  );
});
