import type { Metadata } from 'next';
import { redirect } from 'next/navigation';
import type { ReactNode } from 'react';
import { isCardFace, type Screen, screenOf } from '@/app/_cards/card-face';
import { hintAskedFor, type Venue, venueAddress } from '@/app/_cards/venue';
import { cardFace, offeredCardGames, viewersGames } from '@/app/_faces';
import { CodeForm } from '@/app/_home/code-form';
import { MessagePage, NotOffered } from '@/app/_site/frame/message-page';
import { Fault } from '@/app/_site/frame/parts';
import { Shell, type Tool } from '@/app/_site/frame/shell';
import { takenDownPage } from '@/app/_site/frame/taken-down';
import { guardedPage, type RouteProps, readRequest } from '@/app/_site/server/page';
import { previewOf } from '@/app/_site/share/metadata';
import { Styles } from '@/app/_site/styles/styles';
import { textFor, withQuery } from '@/app/_site/text/url';
import { TABLE_DAYS } from '@/lib/cards/table/record';
import type { TableView } from '@/lib/cards/table/view';
import { readCode, spacedCode } from '@/lib/share/code';
import { InviteButton } from '../_lobby/invite-button';
import { Lobby } from '../_lobby/lobby';
import { Pulse } from '../_refresh/pulse';
import { reloadsOf } from '../_refresh/refresh';
import { atTable, Ended } from '../_table/friends';
import { isLookingBack, RematchNote } from '../_table/last-match';
import { loadTable } from '../_table/load';
import { moveAtTable } from '../actions';
import { TABLE_REFUSALS, tableNews, withForgottenNamed } from '../words';

const isOwnTurn = ({ me, waitingFor, hasEnded }: TableView): boolean =>
  me !== null && waitingFor.includes(me.id) && !hasEnded;

export async function generateMetadata(props: RouteProps): Promise<Metadata> {
  const { params, query } = await readRequest(props);
  const code = readCode(params.codigo ?? '');
  // The page itself reports a failing store.
  const loaded = code && !query.falha ? await loadTable(code, hintAskedFor(query)).catch(() => null) : null;
  if (loaded === 'hidden' || offeredCardGames().length === 0) return { robots: { index: false } };
  if (!loaded) return { title: 'Mesa de amigos', robots: { index: false } };
  const { game } = loaded.table;
  const title = `Mesa de ${cardFace(game).title}`;
  return {
    title: isOwnTurn(loaded.table) ? `● Sua vez! ${title}` : title,
    description: 'Toque para entrar. Cada um joga no seu celular, sem cadastro.',
    robots: { index: false },
    ...(await previewOf(`mesa-${game}`)),
  };
}

const unknownCode = (): ReactNode => (
  <MessagePage title="Este código expirou ou não existe">
    <CodeForm />
  </MessagePage>
);

const gone = (): ReactNode => (
  <MessagePage title="Esta mesa expirou ou não existe">
    <p>Uma mesa dura {TABLE_DAYS} dias desde a última jogada. Confira o código, ou abra uma nova.</p>
    {offeredCardGames()
      .toReversed()
      .map(({ id, title }) => (
        <InviteButton game={id} label={`Nova mesa de ${title}`} key={id} />
      ))}
  </MessagePage>
);

async function tableScreen(code: string, table: TableView, venue: Venue): Promise<Screen> {
  const { closed } = table;
  const match = isLookingBack(venue, table) ? table.lastMatch : table.match;
  if (match && (closed || venue.query.ver !== 'jogadores'))
    return screenOf(cardFace(table.game), { ...match, venue, passing: 'open' });
  const content = closed ? <Ended table={table} /> : <Lobby venue={venue} table={table} code={code} />;
  return { content, layout: 'read' };
}

export default guardedPage(async ({ params: { codigo = '' }, query }) => {
  const code = readCode(codigo);
  if (code && code !== codigo) redirect(withQuery(`/mesa/${code}`, query));
  const loaded = code && (await loadTable(code, hintAskedFor(query)));
  if (loaded === 'hidden') return <NotOffered />;
  // The code form sends here every code that is not a turma's, even on a site with no card game.
  if (!loaded && !(await viewersGames()).some(isCardFace)) return unknownCode();
  if (!code || !loaded) return (await takenDownPage(code, 'Esta mesa')) ?? gone();

  const table = withForgottenNamed(loaded.table);
  const { me } = table;
  const face = cardFace(table.game);
  const venue = atTable(
    { game: face.id, path: `/mesa/${code}`, query, action: moveAtTable, decisions: me?.decisions ?? 0 },
    code,
    table,
  );

  const { content, layout } = await tableScreen(code, table, venue);
  const refusal = textFor(TABLE_REFUSALS, query.aviso);
  const tools: Tool[] = [
    { href: venueAddress(venue, { ver: 'jogadores' }), icon: 'people', label: 'Jogadores e convite' },
    { href: `/${face.id}/regras`, icon: 'help', label: 'Regras' },
  ];
  const news = tableNews(table, face);
  const kind = face.optionsTitle?.(table.options) ?? 'Mesa';
  return (
    <Shell
      title={face.title}
      accent={face.accent}
      subtitle={`${kind} · ${spacedCode(code)}`}
      tools={tools}
      layout={layout}
    >
      <Styles sheet={face.sheet} />
      <Styles sheet="friends" />
      {refusal && <Fault>{refusal}</Fault>}
      <div className="table-news" role="status" data-reloads={reloadsOf(venue, table)}>
        {news && <p className="note">{news}</p>}
        {layout === 'play' && <RematchNote venue={venue} table={table} />}
      </div>
      {/* Placed before the content, whose styles depend on it. */}
      {!table.closed && <Pulse code={code} version={loaded.version} isOwnTurn={isOwnTurn(table)} />}
      {content}
    </Shell>
  );
});
