// A player's doings in a turma.

import { dayAt } from '../calendar/day';
import { codeFrom } from '../play/code';
import { readPuzzle, stillThere } from '../records/puzzle';
import { takeDownRoster } from '../records/takedown';
import { ROSTER_FIELDS, readRoster, rosterIn, savingRoster, turmaKey } from '../records/turma';
import { purgeEchoes } from '../records/turma-week';
import { accept, type Result, refuse } from '../result';
import { onPrimary, type Store } from '../store/store';
import { update } from '../store/update';
import {
  type Command,
  command,
  found,
  memberAmong,
  type Refusal,
  type Roster,
  united,
  withoutPuzzles,
} from '../turma/roster';
import { secretIn } from './cookie';
import { type Identity, identify, idsOf, type Player, updatePlayer } from './player';
import { recentIn, withRecent } from './recent';
import { release, unlist } from './ties';
import { echoesOfHistory, resultFields, TURMAS } from './turma-results';
import { MEMBERSHIPS, TURMAS_A_PLAYER } from './turma-tie';

export type TurmaRefusal = Refusal | 'too-many' | 'no-puzzle';

/** Lists the turma and sends it the player's results so far. Null if they have too many. */
function enlist(player: Player, { id }: Roster): Promise<Identity | null> {
  const today = dayAt(Date.now());
  return updatePlayer<Identity | null>(player, [TURMAS.name, ...resultFields(today)], (fields, identity) =>
    recentIn(fields, TURMAS).filter((entry) => entry.id !== id).length >= TURMAS_A_PLAYER
      ? { outcome: null }
      : {
          outcome: identity,
          changes: withRecent(fields, TURMAS, { id, day: today }),
          echoes: echoesOfHistory(identity.id, fields, id, today),
        },
  );
}

/** Turmas that have expired, or that a failed request left in the list, must not fill it. */
async function dropStale(player: Player): Promise<void> {
  const own = await identify(player, [TURMAS.name]);
  const listed = recentIn(own.fields, TURMAS).map(({ id }) => id);
  const rosters = await Promise.all(listed.map((id) => readRoster(player.store, id)));
  const isStale = (roster?: Roster): boolean => !roster || !memberAmong(roster, idsOf(own));
  await release(
    player.store,
    idsOf(own),
    MEMBERSHIPS,
    listed.filter((_, at) => isStale(rosters[at])),
  );
}

/** They are out. A list that fails to follow is put right when it fills, or when its player leaves. */
const unlistAll = (store: Store, id: string, owners: string[]): Promise<unknown> =>
  Promise.allSettled(owners.map((owner) => unlist(store, owner, MEMBERSHIPS, [id])));

type Decide = (roster: Roster | undefined, ids: string[]) => Result<Roster, Refusal>;

/** A newcomer is listed between the roster's read and its write, as every tie is. */
async function changeRoster(player: Player, id: string, decide: Decide): Promise<TurmaRefusal | null> {
  let identity: Identity | null = await identify(player);
  let joining: Roster | undefined;
  const outcome = await update<TurmaRefusal | { gone: string[] }>(
    onPrimary(player.store),
    turmaKey(id),
    ROSTER_FIELDS,
    (fields) => {
      if (!identity) return { outcome: 'too-many' };
      const [ids, stored] = [idsOf(identity), rosterIn(fields)];
      const before = stored && united(stored, ids);
      const result = decide(before, ids);
      if (!result.ok) return { outcome: result.refusal };
      const after = result.state;
      joining = memberAmong(after, ids) && !(before && memberAmong(before, ids)) ? after : undefined;
      const gone = (before?.members ?? [])
        .map(({ owner }) => owner)
        .filter((owner) => !memberAmong(after, [owner]));
      const write = savingRoster(stored, after, purgeEchoes(id, gone, dayAt(Date.now())));
      return { outcome: { gone }, write: after === stored ? undefined : write };
    },
    async (isNewKey) => {
      if (!joining) return true;
      if (isNewKey) await player.mayCreate?.('turma');
      const decidedAs = identity?.id;
      identity =
        (await enlist(player, joining)) ??
        (await dropStale(player).then(() => joining && enlist(player, joining))) ??
        null;
      return identity?.id === decidedAs;
    },
  );
  if (typeof outcome === 'string') return outcome;
  await unlistAll(player.store, id, outcome.gone);
  return null;
}

export const takeDownTurma = async (store: Store, id: string): Promise<unknown> =>
  unlistAll(store, id, await takeDownRoster(store, id));

/** The code follows from the form's `nonce`, so a double tap makes one turma. */
export async function createTurma(
  player: Player,
  nonce: string,
  typed: { title: string; name: string },
): Promise<Result<string, TurmaRefusal>> {
  const id = codeFrom(`turma:${secretIn(player.cookie)}:${nonce}:${typed.title}`);
  const refusal = await changeRoster(player, id, (existing, ids) =>
    existing && memberAmong(existing, ids)
      ? accept(existing)
      : existing
        ? refuse('gone')
        : found(id, typed, ids, dayAt(Date.now())),
  );
  return refusal ? refuse(refusal) : accept(id);
}

export async function commandTurma(
  player: Player,
  code: string,
  given: Command,
): Promise<TurmaRefusal | null> {
  const { store } = player;
  const seen = await readRoster(store, code);
  if (!seen) return 'gone';
  if (given.type === 'set-puzzle' && !(await readPuzzle(store, given.puzzle)).stored) return 'no-puzzle';
  // A puzzle does not know its turmas, so one that is gone gives up its place when the list next changes.
  const checked = 'puzzle' in given ? seen.puzzles : [];
  const there = await stillThere(store, checked);
  const gone = checked.filter((one) => !there.some(({ id }) => id === one.id)).map(({ id }) => id);
  const refusal = await changeRoster(player, seen.id, (roster, ids) =>
    roster ? command(withoutPuzzles(roster, gone), ids, given, dayAt(Date.now())) : refuse('gone'),
  );
  if (given.type === 'leave') await finishLeaving(player, seen.id);
  return refusal;
}

/** Mends a leave that broke off earlier. The roster comes last, to undo a join that was listed meanwhile. */
async function finishLeaving(player: Player, id: string): Promise<void> {
  const own = await identify(player);
  await unlist(player.store, own.id, MEMBERSHIPS, [id]);
  await MEMBERSHIPS.forget(player.store, id, idsOf(own));
}
