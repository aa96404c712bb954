// Handing a member's place to another player. README.md lists the steps, each of which is safe to repeat.

import { dayAt } from '../calendar/day';
import { featuresOf } from '../games/feature';
import { readById, renewing, type Stored, updateById } from '../player/account';
import { isCard } from '../player/cookie';
import type { Site } from '../player/feature';
import { finishMerge, mergedFields } from '../player/merge-steps';
import { type Identity, identify, idsOf, type Player, updatePlayer } from '../player/player';
import { withRecent } from '../player/recent';
import { trimTies, unlist } from '../player/ties';
import { type Changes, type Fields, type Names, type Write, withChanges } from '../store/store';
import { type ClaimRefusal, claimToAnswer, handedOver, type Wanted, withClaim, withRefused } from './claims';
import { dropStale } from './commands';
import { CLAIMED, CLAIMS, LOST_PLACES, MEMBERSHIPS, TURMAS, TURMAS_A_PLAYER, turmasIn } from './feature';
import { readRoster, savingRoster, updateRoster } from './record';
import { closedWeekEchoes, echoesOfHistory, purgeEchoes } from './results';
import { memberAmong } from './roster';

export type HandOverRefusal = ClaimRefusal | 'too-many' | 'claimant-full' | 'card';

const hasRoom = (fields: Fields, turmaId: string, limit: number): boolean =>
  turmasIn(fields).some(({ id }) => id === turmaId) ||
  turmasIn(fields).filter(({ isPinned }) => !isPinned).length < limit;

/** `code` is the turma's id or its invitation. */
export async function askForPlace(
  player: Player,
  code: string,
  wanted: Wanted,
): Promise<HandOverRefusal | null> {
  const id = (await readRoster(player.store, code))?.id;
  if (!id) return 'gone';
  let identity: Identity = await identify(player);
  if (isCard(identity.id)) return 'card';
  const mayJoin = async (): Promise<boolean> =>
    hasRoom((await identify(player, [TURMAS.name])).fields, id, TURMAS_A_PLAYER);
  if (!(await mayJoin()) && !(await dropStale(player).then(mayJoin))) return 'too-many';
  const [now, random] = [Date.now(), Math.random()];
  const refusal = await updateRoster<ClaimRefusal | null>(
    player.store,
    id,
    (roster) => {
      if (!roster) return { outcome: 'gone' };
      const result = withClaim(roster, idsOf(identity), wanted, now, random);
      if (!result.ok) return { outcome: result.refusal };
      return {
        outcome: null,
        write: result.state === roster ? undefined : savingRoster(roster, result.state, []),
      };
    },
    // As with every tie, the player lists the turma after the roster is read and before it is written.
    async () => {
      const decidedAs = identity.id;
      identity = await updatePlayer(player, [CLAIMED.name], (fields, current) => ({
        outcome: current,
        changes: withRecent(fields, CLAIMED, { id, day: dayAt(now) }),
      }));
      return identity.id === decidedAs;
    },
  );
  if (!refusal) await trimTies(player, identity.id);
  return refusal;
}

export async function withdrawClaim(player: Player, turmaId: string): Promise<void> {
  const ids = idsOf(await identify(player));
  const roster = await readRoster(player.store, turmaId);
  if (roster?.claims.some((claim) => ids.includes(claim.player))) await CLAIMS.forget(player, roster.id, ids);
}

export async function refuseClaim(
  organiser: Player,
  turmaId: string,
  number: number,
): Promise<HandOverRefusal | null> {
  const ids = idsOf(await identify(organiser));
  return updateRoster<ClaimRefusal | null>(organiser.store, turmaId, (roster) => {
    if (!roster) return { outcome: 'gone' };
    const found = claimToAnswer(roster, ids, number, Date.now());
    if (!found.ok) return { outcome: found.refusal };
    return {
      outcome: null,
      write: savingRoster(
        roster,
        withRefused(roster, (claim) => claim === found.state.claim),
        [],
      ),
    };
  });
}

/** Updates whoever this id now stands for, after finishing any merge. Null if they were erased. */
async function updateLiving(
  site: Site,
  id: string,
  names: Names,
  change: (fields: Fields, id: string) => Write | undefined,
): Promise<Stored | null> {
  const stored = await updateById(site.store, id, names, ({ account, fields }) =>
    account.fate || account.incoming ? undefined : change(fields, id),
  );
  const { fate, incoming } = stored.account;
  if (!fate && !incoming) return stored;
  if (fate && !('to' in fate)) return null;
  await finishMerge(site, fate ? fate.to : id);
  return updateLiving(site, fate?.type === 'moved' ? fate.to : id, names, change);
}

/** The changes that unite a copy of one player's daily play with another's. */
const copyOfDailyPlay = (site: Site, from: Fields, into: Fields): Changes =>
  Object.assign(
    {},
    ...featuresOf(site).map((feature) => {
      const copied = Object.entries(from).filter(([name]) => feature.daily?.isDailyPlay?.(name));
      return copied.length > 0 ? mergedFields([feature], into, Object.fromEntries(copied)) : {};
    }),
  );

/** Lists the turma for a player, adds the daily play in `from` to theirs, and sends all their turmas the results. */
const enlistWithPlay = (
  site: Site,
  playerId: string,
  turmaId: string,
  from: Fields,
): Promise<Stored | null> =>
  updateLiving(site, playerId, 'all', (fields, id) => {
    if (!hasRoom(fields, turmaId, MEMBERSHIPS.limit)) return undefined;
    const today = dayAt(Date.now());
    const changes = {
      ...copyOfDailyPlay(site, from, fields),
      ...withRecent(fields, TURMAS, {
        ...turmasIn(fields).find(({ id }) => id === turmaId),
        id: turmaId,
        day: today,
      }),
    };
    const after = withChanges(fields, changes);
    const turmas = turmasIn(after).filter((entry) => entry.id === turmaId || !entry.isPinned);
    return {
      ...renewing(changes),
      echoes: turmas.flatMap((entry) => echoesOfHistory(site, id, after, entry.id, today)),
    };
  });

/**
 * Takes the turma off the list of a player who has no place in it, and removes their results. They may be joining or
 * merging at this moment, so the roster is written afterwards, and the turma is listed again if they are in it.
 */
async function dismiss(site: Site, playerId: string, turmaId: string): Promise<void> {
  await unlist(site.store, playerId, MEMBERSHIPS, [turmaId]);
  const ids = [playerId, ...(await readById(site.store, playerId, [])).account.aliases];
  const isMember = await updateRoster(site.store, turmaId, (roster) => {
    const isIn = Boolean(roster && memberAmong(roster, ids));
    const echoes = isIn ? [] : purgeEchoes(site, turmaId, [playerId], dayAt(Date.now()));
    return { outcome: isIn, write: roster && savingRoster(roster, roster, echoes) };
  });
  if (isMember && !(await enlistWithPlay(site, playerId, turmaId, {})))
    await MEMBERSHIPS.forget(site, turmaId, ids);
}

export async function confirmClaim(
  organiser: Player,
  turmaId: string,
  number: number,
): Promise<HandOverRefusal | null> {
  const [ids, now] = [idsOf(await identify(organiser)), Date.now()];
  const seen = await readRoster(organiser.store, turmaId);
  if (seen?.id !== turmaId) return 'gone';
  const asked = claimToAnswer(seen, ids, number, now);
  if (!asked.ok) return asked.refusal;
  const today = dayAt(now);

  const holder = await updateLiving(organiser, asked.state.place.player, 'all', () => undefined);
  const claimant =
    holder && (await enlistWithPlay(organiser, asked.state.claim.player, turmaId, holder.fields));
  if (!claimant) return 'no-claim';
  if (!hasRoom(claimant.fields, turmaId, MEMBERSHIPS.limit)) return 'claimant-full';
  // The note is written first so that no failure can skip it. It shows only once the place has gone.
  await updateLiving(organiser, asked.state.place.player, [LOST_PLACES.name], (fields) =>
    renewing(withRecent(fields, LOST_PLACES, { id: turmaId, day: today })),
  );

  const outcome = await updateRoster<ClaimRefusal | { from: string }>(
    organiser.store,
    turmaId,
    (roster, weeks) => {
      if (!roster) return { outcome: 'gone' };
      const found = claimToAnswer(roster, ids, number, now);
      if (!found.ok) return { outcome: found.refusal };
      const { place, claim } = found.state;
      const places = roster.members.filter((member) => member === place || member.player === claim.player);
      return {
        outcome: { from: place.player },
        write: savingRoster(roster, handedOver(roster, found.state), [
          ...closedWeekEchoes(organiser, turmaId, places, claim.player, weeks(), today),
          ...purgeEchoes(organiser, turmaId, [place.player], today),
        ]),
      };
    },
  );
  if (typeof outcome !== 'string') {
    await dismiss(organiser, outcome.from, turmaId);
    return null;
  }
  // After a double tap the claimant has the place. Otherwise the claim has ended meanwhile, and they must not stay listed.
  const latest = await readRoster(organiser.store, turmaId);
  const { player } = asked.state.claim;
  const isStillIn =
    latest &&
    [...latest.members, ...latest.claims.filter((one) => !one.isRefused)].some(
      (one) => one.player === player,
    );
  if (!isStillIn) await dismiss(organiser, player, turmaId);
  return outcome;
}
