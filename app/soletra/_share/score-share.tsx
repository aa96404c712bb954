import type { ReactNode } from 'react';
import { today } from '@/app/_site/server/clock';
import { siteOrigin } from '@/app/_site/server/request';
import { messageText } from '@/app/_site/share/message';
import { sharePanel } from '@/app/_site/share/share-panel';
import { ShareText } from '@/app/_site/share/share-text';
import { gameIn, historyIn } from '@/lib/soletra/progress';
import { streakEndingOn } from '@/lib/soletra/rules/history';
import type { Source } from '@/lib/soletra/words/source';
import type { Fields } from '@/lib/store/store';
import { soletraMessage } from './message';
import { shortPath } from './short-path';
import { SOLETRA_RESULT, soletraResult } from './summary';

/** A day's score links to its signed result. A custom puzzle, or a day with no score yet, links to the puzzle itself. */
export async function scoreShare(source: Source, stored: Fields): Promise<ReactNode> {
  const { id, day } = source;
  const game = gameIn(stored, source);
  const result = soletraResult(
    day ?? today(),
    game,
    day ? streakEndingOn(historyIn(stored, today()), day) : 0,
  );
  const message = soletraMessage(game, result, source.day === null ? source.title : undefined);
  if (day && result.found > 0) return sharePanel(SOLETRA_RESULT, result, message);
  const path = day ? `/soletra/${day}` : shortPath(id, result.score);
  return <ShareText text={messageText(message, (await siteOrigin()) + path)} />;
}
