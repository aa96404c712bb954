import type { Metadata } from 'next';
import { redirect } from 'next/navigation';
import type { ReactNode } from 'react';
import { isolated } from '@/app/_cards/names';
import { type Venue, venueAddress, wantsHint } from '@/app/_cards/venue';
import { Fault } from '@/app/_components/fault';
import { MessagePage } from '@/app/_components/message-page';
import { Shell, type Tool } from '@/app/_components/shell';
import { guardedPage, type RouteProps, readRequest } from '@/app/_server/page';
import { previewOf } from '@/app/_share/preview';
import { Styles } from '@/app/_styles/styles';
import { textFor } from '@/app/_text/codes';
import { withQuery } from '@/app/_text/url';
import { TABLE_TITLES } from '@/app/blackjack/_parts/words';
import { readCode, spacedCode } from '@/lib/play/code';
import { TABLE_DAYS } from '@/lib/records/table';
import { blackjackScreen, Ended, type Screen, trintaScreen } from '../_parts/games';
import { InviteButton } from '../_parts/invite-button';
import { type LoadedTable, loadTable } from '../_parts/load';
import { Lobby } from '../_parts/lobby';
import { Pulse } from '../_parts/pulse';
import { GAMES, TABLE_REFUSALS } from '../_parts/words';
import { moveAtTable } from '../actions';

export async function generateMetadata(props: RouteProps): Promise<Metadata> {
  const { params, query } = await readRequest(props);
  const code = readCode(params.codigo ?? '');
  // The page itself reports a failing store.
  const loaded = code && !query.falha ? await loadTable(code).catch(() => null) : null;
  if (!loaded) return { title: 'Mesa de amigos', robots: { index: false } };
  const { me, waitingFor, match, hasEnded } = loaded.table;
  const title = `Mesa de ${GAMES[match.game].title}`;
  return {
    title: me && waitingFor.includes(me.id) && !hasEnded ? `● Sua vez! ${title}` : title,
    description: 'Toque para entrar. Cada um joga no seu celular, sem cadastro.',
    robots: { index: false },
    ...(await previewOf(`mesa-${match.game}`)),
  };
}

const gone = (): ReactNode => (
  <MessagePage title="Esta mesa expirou ou não existe">
    <p>Uma mesa dura {TABLE_DAYS} dias desde a última jogada. Confira o código, ou abra uma nova.</p>
    <InviteButton game="trinta-e-um" label="Nova mesa de Trinta e Um" />
    <InviteButton game="blackjack" label="Nova mesa de Blackjack" />
  </MessagePage>
);

async function screenOf(code: string, { table, advice }: LoadedTable, venue: Venue): Promise<Screen> {
  const { match, closed } = table;
  if (match.view && (closed || venue.query.ver !== 'jogadores')) {
    if (match.game === 'trinta-e-um') return trintaScreen(match.view, { venue, table });
    return blackjackScreen(match.view, wantsHint(venue) ? advice() : null, { venue, table });
  }
  return { content: closed ? <Ended table={table} /> : <Lobby venue={venue} table={table} code={code} /> };
}

export default guardedPage(async ({ params: { codigo = '' }, query }) => {
  const code = readCode(codigo);
  if (code && code !== codigo) redirect(withQuery(`/mesa/${code}`, query));
  const loaded = code && (await loadTable(code));
  if (!code || !loaded) return gone();

  const { table, version } = loaded;
  const { match, me } = table;
  const venue: Venue = {
    path: `/mesa/${code}`,
    query,
    action: moveAtTable,
    decisions: me?.decisions ?? 0,
    friends: { code, isSeated: me !== null },
  };

  const { content, layout } = await screenOf(code, loaded, venue);
  const refusal = textFor(TABLE_REFUSALS, query.aviso);
  const tools: Tool[] = [
    { href: venueAddress(venue, { ver: 'jogadores' }), icon: 'people', label: 'Jogadores e convite' },
    { href: `/${match.game}/regras`, icon: 'help', label: 'Regras' },
  ];
  const host = table.seats.find(({ isHost }) => isHost);
  const kind = match.game === 'blackjack' ? TABLE_TITLES[match.table] : 'Mesa';
  return (
    <Shell {...GAMES[match.game]} subtitle={`${kind} · ${spacedCode(code)}`} tools={tools} layout={layout}>
      <Styles sheet={match.game} />
      <Styles sheet="friends" />
      {refusal && <Fault>{refusal}</Fault>}
      {me?.skipped && !table.hasEnded && (
        <p className="note">
          {`Pularam a sua vez, sem arriscar nada seu.${host && !me.isHost ? ` Quem organiza é ${isolated(host.name)}.` : ''}`}
        </p>
      )}
      {content}
      {!table.closed && <Pulse code={code} version={version} />}
    </Shell>
  );
});
