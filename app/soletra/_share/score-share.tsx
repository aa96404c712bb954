import type { ReactNode } from 'react';
import { today } from '@/app/_site/server/clock';
import { siteOrigin } from '@/app/_site/server/request';
import { sharePanel } from '@/app/_site/share/share-panel';
import { ShareText } from '@/app/_site/share/share-text';
import { summaryText } from '@/app/_site/share/summary';
import { gameIn, historyIn } from '@/lib/soletra/progress';
import { statistics } from '@/lib/soletra/rules/history';
import type { Source } from '@/lib/soletra/words/source';
import type { Fields } from '@/lib/store/store';
import { puzzlePath } from '../_puzzle/paths';
import { SOLETRA_RESULT, soletraResult } from './summary';

/** A day's score links to its signed result. A custom puzzle's links to the puzzle itself. */
export async function scoreShare(source: Source, stored: Fields): Promise<ReactNode> {
  const game = gameIn(stored, source);
  if (source.day !== null) {
    return sharePanel(
      SOLETRA_RESULT,
      soletraResult(source.day, game, statistics(historyIn(stored, today()), today()).streak),
    );
  }
  const summary = { ...SOLETRA_RESULT.summarise(soletraResult(today(), game, 0)), occasion: source.title };
  return <ShareText text={`${summaryText(summary)}\n${await siteOrigin()}${puzzlePath(source.id)}`} />;
}
