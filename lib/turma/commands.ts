// The commands that a player gives a turma, and the writes that they make.

import { randomToken } from '../bytes';
import { dayAt } from '../calendar/day';
import { featuresOf } from '../games/feature';
import { renewing, updateById } from '../player/account';
import { isCard, secretIn } from '../player/cookie';
import { type Identity, identify, idsOf, type Player, updatePlayer } from '../player/player';
import { recentIn, withRecent } from '../player/recent';
import { release, unlist } from '../player/ties';
import { isInCharge } from '../player/visits';
import { accept, type Result, refuse } from '../result';
import { codeFrom } from '../share/code';
import {
  MEMBERSHIPS,
  TURMAS,
  TURMAS_A_PLAYER,
  TURMAS_WITHOUT_A_ROW,
  unlistAll,
  updateMembers,
} from './feature';
import { readRoster, savingRoster } from './record';
import { echoesOfHistory, lastToPlay, purgeEchoes, resultFields } from './results';
import {
  type Command,
  command,
  type Founding,
  found,
  type HeirAmong,
  isClass,
  isOrganiserAmong,
  type Member,
  memberAmong,
  type Refusal,
  type Roster,
  united,
  withoutPuzzles,
} from './roster';

export type TurmaRefusal = Refusal | 'too-many' | 'too-many-organised' | 'no-puzzle' | 'card' | 'unconfirmed';

/** Adds the turma to the player's list and, if they have a row, sends it their results. Null if they have too many. */
function enlist(player: Player, id: string, { hasNoRow }: Member): Promise<Identity | null> {
  const today = dayAt(Date.now());
  return updatePlayer<Identity | null>(
    player,
    [TURMAS.name, ...resultFields(player, today)],
    (fields, identity) => {
      const alike = recentIn(fields, TURMAS).filter(
        (entry) => entry.id !== id && entry.isPinned === hasNoRow,
      );
      if (alike.length >= (hasNoRow ? TURMAS_WITHOUT_A_ROW : TURMAS_A_PLAYER)) return { outcome: null };
      return {
        outcome: identity,
        changes: withRecent(fields, TURMAS, { id, day: today, isPinned: hasNoRow }),
        echoes: hasNoRow ? [] : echoesOfHistory(player, identity.id, fields, id, today),
      };
    },
  );
}

/** Pins the turma in the list of a member who was given a class, so that no merge makes them leave it. */
const pin = ({ store }: Player, { player }: Member, id: string): Promise<unknown> =>
  updateById(store, player, [TURMAS.name], ({ account, fields }) =>
    account.fate
      ? undefined
      : renewing(
          TURMAS.set(
            recentIn(fields, TURMAS).map((entry) => (entry.id === id ? { ...entry, isPinned: true } : entry)),
          ),
        ),
  );

/** Turmas that have expired, or that a failed request left in the list, must not fill it. */
export async function dropStale(player: Player): Promise<void> {
  const own = await identify(player, [TURMAS.name]);
  const listed = recentIn(own.fields, TURMAS).map(({ id }) => id);
  const rosters = await Promise.all(listed.map((id) => readRoster(player.store, id)));
  const isStale = (roster?: Roster): boolean => !roster || !memberAmong(roster, idsOf(own));
  await release(
    player,
    idsOf(own),
    MEMBERSHIPS,
    listed.filter((_, at) => isStale(rosters[at])),
  );
}

type Decide = (roster: Roster | undefined, ids: string[], heirAmong: HeirAmong) => Result<Roster, Refusal>;

/** As with every tie, the turma is added to a newcomer's own list after the roster is read and before it is written. */
export async function changeRoster(player: Player, id: string, decide: Decide): Promise<TurmaRefusal | null> {
  let identity: Identity | null = await identify(player);
  if (isCard(identity.id)) return 'card';
  /** The player's own place, if it is new or has just lost its row. */
  let joining: Member | undefined;
  const outcome = await updateMembers<TurmaRefusal | { gone: string[] }>(
    player,
    id,
    (stored, weeks) => {
      if (!identity) return { outcome: joining?.hasNoRow ? 'too-many-organised' : 'too-many' };
      const ids = idsOf(identity);
      const before = stored && united(stored, ids);
      const result = decide(before, ids, (members) =>
        lastToPlay(player, id, members, weeks(), dayAt(Date.now())),
      );
      if (!result.ok) return { outcome: result.refusal };
      const after = result.state;
      const [was, me] = [before && memberAmong(before, ids), memberAmong(after, ids)];
      joining = was && was.hasNoRow === me?.hasNoRow ? undefined : me;
      const gone = (before?.members ?? [])
        .map(({ player }) => player)
        .filter((id) => !memberAmong(after, [id]));
      const write = savingRoster(stored, after, purgeEchoes(player, id, gone, dayAt(Date.now())));
      return { outcome: { gone }, write: after === stored ? undefined : write };
    },
    async (isNewKey) => {
      if (!joining) return true;
      if (isNewKey) await player.mayCreate?.({ kind: 'turma', perHour: 200 });
      const decidedAs = identity?.id;
      identity =
        (await enlist(player, id, joining)) ??
        (await dropStale(player).then(() => joining && enlist(player, id, joining))) ??
        null;
      return identity?.id === decidedAs;
    },
  );
  if (typeof outcome === 'string') return outcome;
  await unlistAll(
    player.store,
    id,
    outcome.gone.filter((gone) => !isCard(gone)),
  );
  return null;
}

/** The code follows from the form's `nonce`, so a double tap makes one turma. */
export async function createTurma(
  player: Player,
  nonce: string,
  typed: Founding,
): Promise<Result<string, TurmaRefusal>> {
  const id = codeFrom(`turma:${secretIn(player.cookie)}:${nonce}:${typed.title}`);
  const refusal = await changeRoster(player, id, (existing, ids) =>
    existing && memberAmong(existing, ids)
      ? accept(existing)
      : existing
        ? refuse('gone')
        : found({ id, invitation: codeFrom(randomToken()) }, typed, ids, dayAt(Date.now())),
  );
  return refusal ? refuse(refusal) : accept(id);
}

/** The ids of the set puzzles that no longer exist. */
async function gonePuzzles(player: Player, entries: { id: string }[]): Promise<string[]> {
  const kinds = featuresOf(player).flatMap(({ daily }) => daily?.puzzles ?? []);
  const there = await Promise.all(
    kinds.map((kind) =>
      kind.stillThere(
        player.store,
        entries.filter(({ id }) => kind.isId(id)),
      ),
    ),
  );
  return entries.map(({ id }) => id).filter((id) => !there.flat().some((entry) => entry.id === id));
}

export async function commandTurma(
  player: Player,
  code: string,
  given: Command,
): Promise<TurmaRefusal | null> {
  const { store } = player;
  const seen = await readRoster(store, code);
  if (!seen) return 'gone';
  // These erase cards or give them away, and a teacher may have walked away from her visit.
  if (isClass(seen) && ['close', 'remove', 'pass-role'].includes(given.type)) {
    const own = await identify(player);
    if (isOrganiserAmong(seen, idsOf(own)) && !isInCharge(own)) return 'unconfirmed';
  }
  // A puzzle does not know its turmas, so one that is gone is dropped when the list next changes.
  const gone = 'puzzle' in given ? await gonePuzzles(player, [...seen.puzzles, { id: given.puzzle }]) : [];
  if (given.type === 'set-puzzle' && gone.includes(given.puzzle)) return 'no-puzzle';
  const circumstances = { today: dayAt(Date.now()), newCode: codeFrom(randomToken()) };
  const refusal = await changeRoster(player, seen.id, (roster, ids, heirAmong) =>
    roster
      ? command(withoutPuzzles(roster, gone), ids, given, { ...circumstances, heirAmong })
      : refuse('gone'),
  );
  if (refusal === 'card' || refusal === 'has-cards') return refusal;
  if (given.type === 'leave') await finishLeaving(player, seen.id);
  if (given.type === 'pass-role' && isClass(seen)) {
    const roster = await readRoster(store, seen.id);
    const heir = roster?.members.find(({ id, hasNoRow }) => id === roster.organiser && hasNoRow);
    if (heir) await pin(player, heir, seen.id);
  }
  return refusal;
}

/** Finishes a leave that was interrupted. The roster is written last, which undoes a join made in the meantime. */
async function finishLeaving(player: Player, id: string): Promise<void> {
  const own = await identify(player);
  await unlist(player.store, own.id, MEMBERSHIPS, [id]);
  await MEMBERSHIPS.forget(player, id, idsOf(own));
}
