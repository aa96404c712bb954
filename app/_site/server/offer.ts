// Which games the person at this device may see.
import 'server-only';
import { FEATURES } from '@/lib/features';
import { holdsCard, readDevice } from './device';
import { isOffered } from './settings';

/** Of the games that the site offers, a card gets only those that can lead its turma. */
export async function offeredToViewer(): Promise<(gameId: string) => boolean> {
  const isForCard = holdsCard(await readDevice());
  return (gameId) =>
    isOffered(gameId) && (!isForCard || FEATURES.some(({ id, daily }) => id === gameId && daily?.league));
}
