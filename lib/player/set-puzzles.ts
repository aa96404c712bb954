// What the organiser of a turma may see of a puzzle that they set for it.
import type { CustomSource } from '../content/source';
import { answersOf } from '../games/soletra/puzzle';
import { type Store, unlessCorrupt } from '../store/store';
import { type ClassResults, classResults } from '../turma/class-results';
import { playerKey } from './account';
import { isAuthor } from './author-tie';
import { idsOf, type PlayerView } from './player';
import { gameIn } from './soletra';
import { progressField } from './soletra-fields';
import type { Membership } from './turma-view';

/** `missed` is null while its words would spoil the organiser's own game. */
export type SeenResults = Omit<ClassResults, 'missed'> & { missed: ClassResults['missed'] | null };

/** From the members' own records, in one round trip. Null for anyone else. `own` must hold the puzzle's progress. */
export async function seeClassResults(
  store: Store,
  { roster, me }: Pick<Membership, 'roster' | 'me'>,
  own: PlayerView,
  source: CustomSource,
): Promise<SeenResults | null> {
  if (me.id !== roster.organiser || !roster.puzzles.some(({ id }) => id === source.id)) return null;
  const field = progressField(source.id);
  const others = roster.members.filter(({ id }) => id !== me.id);
  const reads = others.map(({ owner }) => ({ key: playerKey(owner), names: [field.name] }));
  const records = reads.length > 0 ? await store.readMany(reads) : [];
  const results = classResults(
    answersOf(source.puzzle),
    others.map(({ id, name }, at) => ({
      id,
      name,
      progress: unlessCorrupt(() => field.in(records[at]?.fields ?? {})),
    })),
  );
  const knowsWords = isAuthor(source, idsOf(own)) || gameIn(own.fields, source).progress.ended;
  return { ...results, missed: knowsWords ? results.missed : null };
}
