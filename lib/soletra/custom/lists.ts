import { recentIn } from '../../player/recent';
import type { Fields, Store } from '../../store/store';
import { AUTHORED, CUSTOM_PUZZLES } from '../fields';
import { stillThere } from './record';

export const PLAYED_LISTED = 30;

export const KNOWN_PUZZLE_FIELDS = [AUTHORED.name, CUSTOM_PUZZLES.name];

export type KnownPuzzles = Record<'authored' | 'played', { id: string; title: string }[]>;

/** The puzzles that a player made, and the latest ones by others that they played. Removed puzzles are left out. */
export async function knownPuzzles(store: Store, fields: Fields): Promise<KnownPuzzles> {
  const authored = recentIn(fields, AUTHORED);
  const own = new Set(authored.map(({ id }) => id));
  const played = recentIn(fields, CUSTOM_PUZZLES).filter(({ id }) => !own.has(id));
  const there = (await stillThere(store, [...authored, ...played.slice(0, PLAYED_LISTED)])).flatMap(
    ({ id, title }) => (title === undefined ? [] : { id, title }),
  );
  return { authored: there.filter(({ id }) => own.has(id)), played: there.filter(({ id }) => !own.has(id)) };
}
