import type { ReactNode } from 'react';
import { z } from 'zod';
import { HiddenFields } from '@/app/_components/form';
import { Shell, type Tool } from '@/app/_components/shell';
import { today } from '@/app/_server/clock';
import { currentPlayer } from '@/app/_server/session';
import { ShareScreen } from '@/app/_share/share-screen';
import { dayAndMonth } from '@/app/_text/dates';
import { type Query, withQuery } from '@/app/_text/url';
import type { Source } from '@/lib/content/source';
import { readPlayer } from '@/lib/player/player';
import { historyFields, soletraView } from '@/lib/player/soletra';
import { progressField } from '@/lib/player/soletra-fields';
import { Banner } from './banner';
import { Board } from './board';
import { ComeBack } from './come-back';
import { MAX_TYPED_LENGTH, readOrder } from './draft';
import { EndScreen } from './end-screen';
import { HintsScreen } from './hints-screen';
import { ListScreen } from './list-screen';
import { COOKIES_BLOCKED, noticeFor, VERDICTS } from './notices';
import { puzzlePath } from './paths';
import { QuitScreen } from './quit-screen';
import { ScorePanel } from './score-panel';
import { scoreShare } from './score-share';

const TOOLS: Tool[] = [
  { href: '/soletra/estatisticas', icon: 'chart', label: 'Estatísticas e arquivo' },
  { href: '/soletra/como-jogar', icon: 'help', label: 'Como jogar' },
];

/** What an action left in the address. */
const verdictIn = z.enum(VERDICTS).optional().catch(undefined);

/** A puzzle on whichever of its screens the player is at. */
export async function puzzlePage(source: Source, query: Query): Promise<ReactNode> {
  const { id } = source;
  const player = await currentPlayer();
  const stored = await readPlayer(player, [progressField(id).name, ...historyFields(today())]);
  const view = soletraView(stored, source);
  const fields = { dia: id, hoje: id === today() ? '1' : undefined, ordem: query.ver && query.ordem };
  // The date keeps a link on this puzzle if midnight passes meanwhile.
  const linkWith = (extra: Query): string => withQuery(puzzlePath(id), { dia: fields.hoje && id, ...extra });
  const back = linkWith({ palavra: query.palavra, ordem: query.ordem });
  const shareTool: Tool = {
    href: linkWith({ ver: 'compartilhar' }),
    icon: 'share',
    label: 'Compartilhar',
  };

  const screen = (content: ReactNode, layout: 'play' | 'read' = 'read'): ReactNode => (
    <Shell
      title="Soletra"
      subtitle={source.day === null ? source.title : dayAndMonth(source.day)}
      tools={[shareTool, ...TOOLS]}
      layout={layout}
    >
      {(layout === 'play' || source.day) && <Banner source={source} />}
      {content}
    </Shell>
  );

  if (view.ended) {
    return screen(
      <EndScreen view={view}>
        {view.found.length > 0 && (await scoreShare(source, view, stored))}
        <ComeBack />
      </EndScreen>,
    );
  }
  switch (query.ver) {
    case 'compartilhar':
      return screen(<ShareScreen back={back}>{await scoreShare(source, view, stored)}</ShareScreen>);
    case 'dicas':
      return screen(<HintsScreen hints={view.hints} fields={fields} back={back} />);
    case 'lista':
      return screen(<ListScreen view={view} back={back} />);
    case 'sair':
      return screen(
        <QuitScreen
          isBegun={view.found.length > 0}
          isDaily={source.day !== null}
          fields={fields}
          back={back}
        />,
      );
  }

  const verdict = verdictIn.parse(query.aviso);
  const notice =
    verdict === 'found' && !player
      ? COOKIES_BLOCKED
      : verdict && noticeFor(verdict, view, source.day !== null);
  const initial = {
    draft: query.palavra?.slice(0, MAX_TYPED_LENGTH) ?? '',
    order: readOrder(query.ordem),
    notice: notice ?? null,
  };
  const found = [...view.found.map(({ text }) => text), ...view.extras];
  return screen(
    <div className="soletra">
      <ScorePanel view={view} />
      <Board puzzleId={id} letters={view.letters} found={found} initial={initial} key={id}>
        <HiddenFields fields={fields} />
      </Board>
    </div>,
    'play',
  );
}
