import { offeredGames } from '@/app/_faces';
import { today } from '@/app/_site/server/clock';
import { report } from '@/app/_site/server/report';
import { currentPlayer } from '@/app/_site/server/session';
import { shortDate } from '@/app/_site/text/format';
import { idsOf, viewPlayer } from '@/lib/player/player';
import { readCode } from '@/lib/share/code';
import { plain } from '@/lib/turma/class-list/short-names';
import { gradebookCsv, readGradebook } from '@/lib/turma/gradebook';
import { readRoster } from '@/lib/turma/record';
import { isOrganiserAmong } from '@/lib/turma/roster';
import { leagueOf } from '../../scene';

const fileName = (title: string): string =>
  ['resultados', ...(plain(title).match(/[a-z\d]+/g) ?? []), today()].join('-');

export async function GET(
  _request: Request,
  { params }: { params: Promise<{ codigo: string }> },
): Promise<Response> {
  try {
    const [code, player, league] = [
      readCode((await params).codigo),
      await currentPlayer(),
      leagueOf(offeredGames()),
    ];
    const roster = code && player && (await readRoster(player.store, code));
    if (!roster || !league || !isOrganiserAmong(roster, idsOf(await viewPlayer(player, []))))
      return new Response('Só quem organiza a turma pode baixar os resultados.', { status: 403 });
    return new Response(
      gradebookCsv(await readGradebook(player.store, roster, league.lead.game, today()), shortDate),
      {
        headers: {
          'Content-Type': 'text/csv; charset=utf-8',
          'Content-Disposition': `attachment; filename="${fileName(roster.title)}.csv"`,
        },
      },
    );
  } catch (error) {
    report(error);
    return new Response('Planilha indisponível agora. Tente de novo.', { status: 503 });
  }
}
