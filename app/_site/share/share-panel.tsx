import type { ReactNode } from 'react';
import { type SharedResult, signResult } from '@/lib/share/result';
import { readSecret } from '@/lib/store/secret';
import { siteOrigin } from '../server/request';
import { currentPlayer } from '../server/session';
import { type Message, messageText } from './message';
import { ShareText } from './share-text';
import type { ResultKind } from './summary';

/**
 * A message with its result's signed link, or with the game's own address if the result cannot be signed.
 * A function and not a component, so that a store failure reaches `guardedPage`.
 */
export async function sharePanel<Name extends string>(
  kind: ResultKind<Name>,
  result: SharedResult<Name>,
  message: Message,
): Promise<ReactNode> {
  const player = await currentPlayer();
  const secret = player && (await readSecret(player.store));
  const token = secret && signResult(secret, kind, result);
  const path = token ? `/r/${token}` : kind.summarise(result).play.href;
  return <ShareText text={messageText(message, (await siteOrigin()) + path)} />;
}
