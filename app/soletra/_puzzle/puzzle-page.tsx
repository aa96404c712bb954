import { headers } from 'next/headers';
import type { ReactNode } from 'react';
import { z } from 'zod';
import { offeredGroups } from '@/app/_faces';
import { HiddenFields } from '@/app/_site/forms/form';
import { Shell, type Tool } from '@/app/_site/frame/shell';
import { nonceOf } from '@/app/_site/guard/policy';
import { KeyOffer, STREAK_WORTH_A_KEY } from '@/app/_site/player/key-offer';
import { today } from '@/app/_site/server/clock';
import { currentPlayer } from '@/app/_site/server/session';
import { ShareScreen } from '@/app/_site/share/share-text';
import { isFirstVisit } from '@/app/_site/styles/styles';
import { dayAndMonth } from '@/app/_site/text/format';
import { type Query, withQuery } from '@/app/_site/text/url';
import { addDays, startOfDay } from '@/lib/calendar/day';
import { lacksKey } from '@/lib/player/keys';
import { idsOf, viewPlayer } from '@/lib/player/player';
import { isAuthor } from '@/lib/soletra/custom/authorship';
import { goalOf, withholdsAnswers } from '@/lib/soletra/custom/terms';
import { progressField, VOTES } from '@/lib/soletra/fields';
import { gameIn, historyFields, historyIn, linesOf, notesOn, seenPlayerTag } from '@/lib/soletra/progress';
import { statistics } from '@/lib/soletra/rules/history';
import { sealPuzzle } from '@/lib/soletra/rules/sealed';
import { outlineOf, view as viewOf, wordsOf } from '@/lib/soletra/rules/view';
import { MAX_TYPED_LENGTH } from '@/lib/soletra/rules/waiting-word';
import type { Source } from '@/lib/soletra/words/source';
import { unlessCorrupt } from '@/lib/store/store';
import { Banner, Byline, KeyReminder } from '../_board/banner';
import { readOrder } from '../_board/draft';
import { Game } from '../_board/game';
import { noticeFor, VERDICTS, VOTED, wantedWord } from '../_board/notices';
import type { BoardPage } from '../_board/state';
import { NextStep } from '../_end/come-back';
import { crowdOf } from '../_end/crowd';
import { EndScreen } from '../_end/end-screen';
import { QuitScreen } from '../_end/quit-screen';
import { HintsScreen } from '../_list/hints-screen';
import { Keepable } from '../_offline/keepable';
import { KeptInStep } from '../_outbox/kept-in-step';
import { scoreShare } from '../_share/score-share';
import { readFriendScore } from './friend-score';
import { authorPath, puzzlePath, reportPath } from './paths';

const STATISTICS: Tool = { href: '/soletra/estatisticas', icon: 'chart', label: 'Estatísticas e arquivo' };
const HELP: Tool = { href: '/soletra/como-jogar', icon: 'help', label: 'Como jogar' };

const customTool = (id: string, isOwn: boolean): Tool =>
  isOwn
    ? { href: authorPath(id), icon: 'pencil', label: 'Seu desafio' }
    : { href: reportPath(id), icon: 'flag', label: 'Denunciar' };

/** What an action left in the address. */
const verdictIn = z.enum(VERDICTS).optional().catch(undefined);

/** A puzzle on whichever of its screens the player is at. */
export async function puzzlePage(source: Source, query: Query): Promise<ReactNode> {
  const { id } = source;
  const [player, groups] = [await currentPlayer(), offeredGroups()];
  const seen =
    player &&
    (await viewPlayer(player, [
      progressField(id).name,
      ...(groups?.fields ?? []),
      VOTES.name,
      ...historyFields(today()),
    ]));
  const stored = seen?.fields ?? {};
  const playerTag = seenPlayerTag(seen);
  const isOwn = source.day === null && seen !== null && isAuthor(source, idsOf(seen));
  const game = gameIn(stored, source);
  const goal = source.day === null ? goalOf(source) : null;
  const withheldUntil = source.day === null && withholdsAnswers(source, today()) ? source.lastDay : null;
  const view = viewOf(game, withheldUntil !== null);
  const amigo = readFriendScore(query.amigo);
  const fields = { dia: id, amigo, hoje: id === today() ? '1' : undefined, ordem: query.ver && query.ordem };
  // The date keeps a link on this puzzle if midnight passes meanwhile.
  const linkWith = (extra: Query): string =>
    withQuery(puzzlePath(id), { dia: fields.hoje && id, amigo, ...extra });
  const back = linkWith({ palavra: query.palavra, ordem: query.ordem });
  const shareTool: Tool = {
    href: linkWith({ ver: 'compartilhar' }),
    icon: 'share',
    label: 'Compartilhar',
  };

  const bar = {
    subtitle: source.day === null ? source.title : dayAndMonth(source.day),
    tools: [
      ...(groups?.tools(stored) ?? []),
      shareTool,
      source.day ? STATISTICS : customTool(id, isOwn),
      HELP,
    ],
  };

  // An end screen shares the link with the score, if there is one.
  const needsLink = view.ended && view.found.length === 0;
  const screen = (content: ReactNode): ReactNode => (
    <Shell title="Soletra" {...bar} layout={view.ended ? 'spread' : 'read'}>
      {source.day === null && !needsLink ? (
        <Byline source={source} isOwn={isOwn} />
      ) : (
        <Banner source={source} isOwn={isOwn} />
      )}
      {content}
    </Shell>
  );

  const turmas = async (): Promise<ReactNode> => source.day && groups?.standing(seen, source.day);

  if (view.ended) {
    const [crowd, ownTurmas] = await Promise.all([crowdOf(source), turmas()]);
    const streak = unlessCorrupt(() => statistics(historyIn(stored, today()), today()).streak) ?? 0;
    return screen(
      <EndScreen
        view={view}
        definitionOf={linesOf(source)}
        crowd={crowd}
        goal={goal}
        withheldUntil={withheldUntil}
        share={view.found.length > 0 && (await scoreShare(source, stored))}
        next={<NextStep day={source.day} />}
        voting={source.day ? { day: source.day, given: VOTES.in(stored) ?? [] } : undefined}
      >
        {streak >= STREAK_WORTH_A_KEY && (
          <KeyOffer own={seen} path={puzzlePath(id)} stake="a sua sequência" />
        )}
        {ownTurmas}

        <KeptInStep owner={playerTag} puzzles={{ [id]: wordsOf(game) }} />
      </EndScreen>,
    );
  }
  switch (query.ver) {
    case 'compartilhar':
      return screen(
        <ShareScreen back={back}>
          {await scoreShare(source, stored)}
          {await turmas()}
        </ShareScreen>,
      );
    case 'dicas':
      return screen(
        <HintsScreen hints={view.hints} fields={{ ...fields, rascunho: query.palavra }} back={back} />,
      );
    case 'sair':
      return screen(
        <QuitScreen
          withheldUntil={withheldUntil}
          isBegun={view.found.length > 0}
          isDaily={source.day !== null}
          fields={fields}
          back={back}
        />,
      );
  }

  const notes = notesOn(source, game);
  // An address can select only a word that is found or has a clue.
  const cards = [...game.progress.found, ...notes.clues.map(({ place }) => String(place))];
  const verdict = verdictIn.parse(query.aviso);
  const initial = {
    draft: query.palavra?.slice(0, MAX_TYPED_LENGTH) ?? '',
    order: readOrder(query.ordem),
    notice:
      query.aviso === 'voted' ? VOTED : ((verdict && noticeFor(verdict, view, source.day !== null)) ?? null),
    wanted:
      source.day && verdict
        ? wantedWord(verdict, query.palavra?.slice(0, MAX_TYPED_LENGTH) ?? '', view)
        : undefined,
    isListing: query.ver === 'lista',
    item: cards.find((item) => item === query.item) ?? '',
  };
  const page: BoardPage = {
    id,
    sealed: sealPuzzle(outlineOf(game), game.answers),
    extrasAddress: `/api/soletra/${encodeURIComponent(view.letters)}/extras`,
    words: wordsOf(game),
    notes,
    playerTag,
    home: linkWith({}),
    isDaily: source.day !== null,
    goal,
    initial,
    friendScore: amigo ? Number(amigo) : undefined,
    now: Date.now(),
    dayEndsAt: id === today() ? startOfDay(addDays(id, 1)) : null,
    isEditable: source.day === null && source.author !== null,
  };
  return (
    <Keepable id={id} seen={seen} hasWords={view.found.length > 0} ownTools={groups?.tools(stored) ?? []}>
      <Game
        page={page}
        early={{ nonce: nonceOf(await headers()), isInline: await isFirstVisit() }}
        bar={bar}
        banner={
          <>
            <Banner source={source} isOwn={isOwn} />
            {isOwn && view.found.length === 0 && lacksKey(seen) && <KeyReminder id={id} />}
          </>
        }
        key={id}
      >
        <HiddenFields fields={{ ...fields, ordem: undefined }} />
      </Game>
    </Keepable>
  );
}
