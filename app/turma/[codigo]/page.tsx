import type { Metadata } from 'next';
import { redirect } from 'next/navigation';
import { cache, type ReactNode } from 'react';
import { Fault } from '@/app/_components/fault';
import { Shell } from '@/app/_components/shell';
import { Tabs } from '@/app/_components/tabs';
import { takenDownPage } from '@/app/_components/taken-down';
import { today } from '@/app/_server/clock';
import { siteOrigin } from '@/app/_server/origin';
import { guardedPage, type RouteProps, readRequest } from '@/app/_server/page';
import { currentPlayer } from '@/app/_server/session';
import { siteStore } from '@/app/_server/store';
import { previewOf } from '@/app/_share/preview';
import { Styles } from '@/app/_styles/styles';
import { textFor } from '@/app/_text/codes';
import { count } from '@/app/_text/format';
import { type Query, withQuery } from '@/app/_text/url';
import { isOpenDay } from '@/app/soletra/_parts/paths';
import { type Day, mondayOf } from '@/lib/calendar/day';
import { FIRST_DAY } from '@/lib/content/daily';
import { readCode } from '@/lib/play/code';
import { type SeenTurma, seeTurma } from '@/lib/player/turma-view';
import { TURMA_DAYS } from '@/lib/records/turma';
import { oldestDayKept } from '@/lib/records/turma-week';
import { isClosed } from '@/lib/turma/roster';
import { dayScreen } from '../_parts/day-screen';
import { Door, NoTurma } from '../_parts/door';
import { Invitation } from '../_parts/invitation';
import { MembersScreen } from '../_parts/members-screen';
import { pathOn, type Scene, turmaPath } from '../_parts/scene';
import { hasPuzzlesTab, latestPuzzle, puzzlesScreen } from '../_parts/set-puzzles';
import { lastWinner, weekScreen } from '../_parts/week-screen';
import { TURMA_REFUSALS } from '../_parts/words';

const askedDay = ({ dia = '' }: Query): Day =>
  isOpenDay(dia) && dia >= oldestDayKept(today()) ? dia : today();

/** One read serves both the page and its title. */
const load = cache(
  async (code: string, day: Day): Promise<SeenTurma | null> =>
    seeTurma(await siteStore(), await currentPlayer(), code, day),
);

const mayKnock = ({ roster, me }: SeenTurma, code: string): boolean =>
  Boolean(me) || (!isClosed(roster) && roster.invitation === code);

export async function generateMetadata(props: RouteProps): Promise<Metadata> {
  const { params, query } = await readRequest(props);
  const code = readCode(params.codigo ?? '');
  // The page itself reports a failing store.
  const seen = code && !query.falha ? await load(code, askedDay(query)).catch(() => null) : null;
  const robots = { index: false };
  if (!code || !seen || !mayKnock(seen, code)) return { title: 'Turma', robots };
  return {
    title: `Turma: ${seen.roster.title}`,
    description: `${count(seen.roster.members.length, 'pessoa')} no Soletra de cada dia. Toque para entrar, sem cadastro.`,
    robots,
    ...(await previewOf('turma')),
  };
}

async function screenOf(scene: Scene): Promise<{ tab: string; content: ReactNode }> {
  const { roster, query, day } = scene;
  if (query.ver === 'semana') return { tab: 'Semana', content: weekScreen(scene) };
  if (query.ver === 'desafios') return { tab: 'Desafios', content: await puzzlesScreen(scene) };
  if (query.ver === 'membros') return { tab: 'Pessoas', content: <MembersScreen scene={scene} /> };
  if (query.ver === 'convite') return { tab: 'Pessoas', content: <Invitation scene={scene} /> };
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

async function memberPage(scene: Scene): Promise<ReactNode> {
  const { tab, content } = await screenOf(scene);
  const refusal = textFor(TURMA_REFUSALS, scene.query.aviso);
  const tabs = {
    Dia: pathOn(scene, scene.day),
    Semana: pathOn(scene, scene.day, 'semana'),
    ...(hasPuzzlesTab(scene) && { Desafios: turmaPath(scene, { ver: 'desafios' }) }),
    Pessoas: turmaPath(scene, { ver: 'membros' }),
  };
  return (
    <Shell
      title={scene.roster.title}
      subtitle={`Turma · ${count(scene.roster.members.length, 'pessoa')}`}
      tools={[{ href: turmaPath(scene, { ver: 'convite' }), icon: 'share', label: 'Convidar' }]}
    >
      <Styles sheet="turma" />
      <Tabs label="Turma" tabs={tabs} current={tab} />
      {refusal && <Fault>{refusal}</Fault>}
      {content}
    </Shell>
  );
}

export default guardedPage(async ({ params: { codigo = '' }, query }) => {
  const [code, day] = [readCode(codigo), askedDay(query)];
  if (code && code !== codigo) redirect(withQuery(`/turma/${code}`, query));
  const seen = code && (await load(code, day));
  const removed = (!seen || isClosed(seen.roster)) && (await takenDownPage(code, 'Esta turma'));
  if (removed) return removed;
  if (!code || !seen)
    return (
      <NoTurma
        title="Esta turma não existe mais"
        reason={`O convite pode ter sido trocado ou ter vindo cortado. Uma turma dura ${TURMA_DAYS} dias desde a última jogada.`}
      />
    );
  const { roster } = seen;
  if (isClosed(roster))
    return <NoTurma title="Esta turma foi encerrada" reason="O jogo de cada um continua guardado." />;
  if (!mayKnock(seen, code))
    return <NoTurma title="Este convite não vale mais" reason="Peça o novo a quem organiza a turma." />;
  if (!seen.me)
    return (
      <Door
        code={code}
        title={roster.title}
        size={roster.members.length}
        isBarred={seen.isBarred}
        query={query}
      />
    );

  const founded = mondayOf(roster.members[0]?.joinedOn ?? day);
  const firstDay = [founded, oldestDayKept(today()), FIRST_DAY].sort().at(-1) ?? day;
  return memberPage({ ...seen, day, today: today(), firstDay, query, origin: await siteOrigin() });
});
