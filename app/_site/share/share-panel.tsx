import type { ReactNode } from 'react';
import { type SharedResult, signResult } from '@/lib/share/result';
import { readSecret } from '@/lib/store/secret';
import { siteOrigin } from '../server/request';
import { currentPlayer } from '../server/session';
import { ShareText } from './share-text';
import { type ResultKind, summaryText } from './summary';

/**
 * A result with its signed link. Someone who has not played yet shares the game itself.
 * A function and not a component, so that a store failure reaches `guardedPage`.
 */
export async function sharePanel<Name extends string>(
  kind: ResultKind<Name>,
  result: SharedResult<Name>,
  extraLine?: string,
): Promise<ReactNode> {
  const player = await currentPlayer();
  const secret = player && (await readSecret(player.store));
  const summary = kind.summarise(result);
  const path = secret ? `/r/${signResult(secret, kind, result)}` : summary.play.href;
  return (
    <ShareText
      text={[summaryText(summary), extraLine ?? [], (await siteOrigin()) + path].flat().join('\n')}
    />
  );
}
