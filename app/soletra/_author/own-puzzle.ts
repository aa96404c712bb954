import { redirect } from 'next/navigation';
import { missingPage } from '@/app/_site/server/page';
import { currentPlayer } from '@/app/_site/server/session';
import { siteStore } from '@/app/_site/server/store';
import { idsOf, type PlayerView, viewPlayer } from '@/lib/player/player';
import { isAuthor } from '@/lib/soletra/custom/authorship';
import { isCustomId, readPuzzle, type StoredPuzzle } from '@/lib/soletra/custom/record';
import { puzzlePath } from '../_puzzle/paths';

export type OwnPuzzle = { id: string; stored: StoredPuzzle; own: PlayerView };

/** Reads a puzzle with its answers, uncached, for its author. Anyone else is redirected to play it. */
export async function ownPuzzle(id: string, names: string[] = []): Promise<OwnPuzzle> {
  if (!isCustomId(id)) missingPage();
  const player = await currentPlayer();
  const [own, { stored }] = await Promise.all([
    player && viewPlayer(player, names),
    readPuzzle(await siteStore(), id),
  ]);
  return own && stored && isAuthor(stored, idsOf(own)) ? { id, stored, own } : redirect(puzzlePath(id));
}
