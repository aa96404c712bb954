// What an author can do with their custom puzzles.
import { sha256 } from '@noble/hashes/sha2';
import { bytesToHex } from '@noble/hashes/utils';
import type { Day } from '../../calendar/day';
import { listTie } from '../../player/listing';
import { identify, idsOf, type Player, updatePlayer } from '../../player/player';
import { recentIn, withRecent } from '../../player/recent';
import { ignoreCorruption } from '../../store/store';
import { AUTHORED, CUSTOM_PUZZLES, progressField } from '../fields';
import { AUTHORSHIPS, isAuthor } from './authorship';
import { LEXICON } from './lexicon';
import { type Edit, type EditFault, edited, type Written } from './puzzle-edit';
import { customSource, removing, saving, updatePuzzle } from './record';
import { addReport } from './reports';

/** The id is derived from `nonce` and the content, so a form sent twice makes one puzzle and undoes no edit. */
export async function createPuzzle(
  player: Player,
  nonce: string,
  written: Written,
  today: Day,
): Promise<string> {
  const id = `desafio-${bytesToHex(sha256(JSON.stringify([nonce, written]))).slice(0, 16)}`;
  let identity = await identify(player);
  const isOwn = await updatePuzzle(
    player.store,
    id,
    ({ stored, gone }) =>
      stored || gone
        ? { outcome: stored !== undefined && isAuthor(stored, idsOf(identity)) }
        : {
            outcome: true,
            write: saving({ goal: null, lastDay: null, ...written, author: identity.id, playedOn: today }),
          },
    async () => {
      await player.mayCreate?.({ kind: 'puzzle', perHour: 500 });
      const decidedAs = identity.id;
      identity = { ...identity, ...(await listTie(player, AUTHORSHIPS, { id, day: today })) };
      return identity.id === decidedAs;
    },
  );
  // The same form has been sent again after its puzzle was deleted, or by somebody else.
  if (!isOwn) return createPuzzle(player, id, written, today);
  await updatePlayer(player, [CUSTOM_PUZZLES.name], (fields, { id: now }) => ({
    outcome: null,
    changes: now === identity.id ? withRecent(fields, CUSTOM_PUZZLES, { id }) : undefined,
  }));
  return id;
}

export type EditRefusal = 'not-author' | EditFault[];

export async function editPuzzle(player: Player, id: string, edit: Edit): Promise<EditRefusal | null> {
  const ids = idsOf(await identify(player));
  return updatePuzzle<EditRefusal | null>(player.store, id, ({ stored }) => {
    if (!stored || !isAuthor(stored, ids)) return { outcome: 'not-author' };
    const result = edited(stored, edit, LEXICON);
    return result.ok
      ? { outcome: null, write: saving({ ...stored, ...result.state }) }
      : { outcome: result.refusal };
  });
}

/** Returns whether the puzzle is now gone. Another player's puzzle is not deleted. */
const remove = ({ store }: Player, id: string, ids: string[]): Promise<boolean> =>
  updatePuzzle(store, id, ({ stored }) =>
    stored && isAuthor(stored, ids)
      ? { outcome: true, write: removing(id, 'deleted') }
      : { outcome: !stored },
  );

export async function deletePuzzle(player: Player, id: string): Promise<void> {
  if (!(await remove(player, id, idsOf(await identify(player))))) return;
  await updatePlayer(player, [AUTHORED.name, CUSTOM_PUZZLES.name], (fields) => {
    const lists = [AUTHORED, CUSTOM_PUZZLES]
      .filter((list) => recentIn(fields, list).some((entry) => entry.id === id))
      .map((list) => list.set(recentIn(fields, list).filter((entry) => entry.id !== id)));
    return {
      outcome: null,
      changes: lists.length > 0 ? Object.assign({ [progressField(id).name]: null }, ...lists) : undefined,
    };
  });
}

/** Call this before erasing the player, because erasing removes the author from their puzzles. */
export async function deleteOwnPuzzles(player: Player): Promise<void> {
  const own = await identify(player, [AUTHORED.name]);
  await Promise.all(
    recentIn(own.fields, AUTHORED).map(({ id }) => remove(player, id, idsOf(own)).catch(ignoreCorruption)),
  );
}

export async function reportPuzzle(player: Player, id: string, today: Day): Promise<void> {
  if (!(await customSource(player.store, id))) return;
  await addReport(player.store, id, idsOf(await identify(player)), today, async () =>
    player.mayCreate?.({ kind: 'report', perHour: 100 }),
  );
}
