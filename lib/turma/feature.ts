// What a turma has to do with a player's record: the list of their turmas, their results, merging and erasing.

import { dayAt } from '../calendar/day';
import type { SiteFeature } from '../games/feature';
import { type Moderated, takedownMark, wasTakenDown } from '../games/moderation';
import { renewing, updateById } from '../player/account';
import { eraseCard } from '../player/card-players';
import type { Site, Tie } from '../player/feature';
import { type RecentEntry, recentIn, recentList } from '../player/recent';
import { unlist } from '../player/ties';
import { readCode } from '../share/code';
import { type Fields, ignoreCorruption, type Store, unlessCorrupt, type Write } from '../store/store';
import { type Decision, FENCE } from '../store/update';
import { readRoster, renewal, rosterIn, savingRoster, updateRoster } from './record';
import {
  closedWeekEchoes,
  echoesOfHistory,
  lastToPlay,
  purgeEchoes,
  resultEchoes,
  resultFields,
} from './results';
import {
  cardsIn,
  isClosed,
  type Member,
  memberAmong,
  type Roster,
  united,
  without,
  withoutClaimsBy,
} from './roster';

const ID = 'turma';

export const TURMAS_A_PLAYER = 5;
/** Counted apart, because a player's moves are not copied to the turmas in which they have no row. */
export const TURMAS_WITHOUT_A_ROW = 20;

/** An entry's id is the turma's, and it is pinned where the player has no row. Its limit is that of `MEMBERSHIPS`. */
export const TURMAS = recentList('turmas', { limit: Number.POSITIVE_INFINITY });

/** The turmas in which the player has asked for a place. Its limit is that of `CLAIMS`. */
export const CLAIMED = recentList('claimed', { limit: Number.POSITIVE_INFINITY });

/** The turmas in which the player's place was handed to someone else, so that they can be told. */
export const LOST_PLACES = recentList('lostPlaces', { limit: TURMAS_A_PLAYER });

/** A damaged list counts as empty, so that play goes on. */
export const turmasIn = (fields: Fields): RecentEntry[] =>
  unlessCorrupt(() => recentIn(fields, TURMAS)) ?? [];

/**
 * `updateRoster` for a change that may drop cards. Their players are erased before the roster is written, so a change
 * that is cut short leaves them listed, and repeating it finishes the work.
 */
export function updateMembers<Outcome>(
  site: Site,
  turmaId: string,
  decide: (roster: Roster | undefined, weeks: () => Fields) => Decision<Outcome>,
  mayWrite: (isNewKey: boolean) => Promise<boolean> = async () => true,
): Promise<Outcome> {
  // The roster's one write removes all the cards, so their erasures need not each write to it.
  const apart = { store: site.store, features: site.features.filter(({ id }) => id !== ID) };
  let dropped: Member[] = [];
  return updateRoster(
    site.store,
    turmaId,
    (roster, weeks) => {
      const decision = decide(roster, weeks);
      const written = decision.write?.fields.roster;
      const after = written && rosterIn({ roster: written });
      dropped = roster && after ? cardsIn(roster).filter(({ player }) => !memberAmong(after, [player])) : [];
      return decision;
    },
    async (isNewKey) => {
      if (!(await mayWrite(isNewKey))) return false;
      await Promise.all(dropped.map(({ player }) => eraseCard(apart, player).catch(ignoreCorruption)));
      return true;
    },
  );
}

/** Gives the roster as it was before the write. */
const rewrite = (
  site: Site,
  turmaId: string,
  change: (roster: Roster | undefined, weeks: () => Fields) => Write | undefined,
): Promise<Roster | undefined> =>
  updateMembers(site, turmaId, (roster, weeks) => ({ outcome: roster, write: change(roster, weeks) }));

export const MEMBERSHIPS: Tie = {
  list: TURMAS,
  // A merge may bring two full lists together.
  limit: 2 * TURMAS_A_PLAYER,
  async unite(site, turmaId, ids) {
    const [[id = '', ...aliases], today] = [ids, dayAt(Date.now())];
    await updateById(site.store, id, [TURMAS.name, ...resultFields(site, today)], ({ account, fields }) =>
      account.fate || !recentIn(fields, TURMAS).some((entry) => entry.id === turmaId)
        ? undefined
        : { ...renewing({}), echoes: echoesOfHistory(site, id, fields, turmaId, today) },
    );
    await rewrite(site, turmaId, (roster, weeks) => {
      if (!roster) return undefined;
      const own = roster.members.filter(({ player }) => ids.includes(player));
      const carried = own.some(({ player }) => player !== id)
        ? closedWeekEchoes(site, turmaId, own, id, weeks(), today)
        : [];
      return savingRoster(roster, united(roster, ids), [
        ...carried,
        ...purgeEchoes(site, turmaId, aliases, today),
      ]);
    });
  },
  forget: (site, turmaId, ids) =>
    rewrite(site, turmaId, (roster, weeks) => {
      const today = dayAt(Date.now());
      if (!roster) return { ...FENCE, echoes: purgeEchoes(site, turmaId, ids, today) };
      const leaving = roster.members.filter(({ player }) => ids.includes(player));
      const after = without(withoutClaimsBy(roster, ids), leaving, (members) =>
        lastToPlay(site, turmaId, members, weeks(), today),
      );
      const gone = isClosed(after) ? roster.members.map(({ player }) => player) : [];
      return savingRoster(roster, after, purgeEchoes(site, turmaId, [...ids, ...gone], today));
    }),
};

export const CLAIMS: Tie = {
  list: CLAIMED,
  limit: TURMAS_A_PLAYER,
  unite: MEMBERSHIPS.unite,
  forget: (site, turmaId, ids) =>
    rewrite(site, turmaId, (roster) =>
      roster ? savingRoster(roster, withoutClaimsBy(roster, ids), []) : FENCE,
    ),
};

/** For players who are out of the roster already. A list that this fails to update is mended when it fills. */
export const unlistAll = (store: Store, turmaId: string, playerIds: string[]): Promise<unknown> =>
  Promise.allSettled(playerIds.map((id) => unlist(store, id, MEMBERSHIPS, [turmaId])));

/** Leaves no mark on a turma that had closed already. */
export async function takeDownTurma(site: Site, id: string): Promise<void> {
  const playersOf = (roster?: Roster): string[] => roster?.members.map(({ player }) => player) ?? [];
  const before = await rewrite(site, id, (roster) =>
    !roster || isClosed(roster)
      ? undefined
      : savingRoster(roster, without(roster, roster.members), [
          ...purgeEchoes(site, id, playersOf(roster), dayAt(Date.now())),
          takedownMark(id),
          ...(roster.invitation ? [takedownMark(roster.invitation)] : []),
        ]),
  );
  await unlistAll(site.store, id, playersOf(before));
}

const moderated: Moderated = {
  async find({ store }, pasted) {
    const code = readCode(pasted);
    const roster = code ? await readRoster(store, code) : undefined;
    if (!roster) return code && (await wasTakenDown(store, code)) ? 'taken-down' : 'missing';
    if (isClosed(roster)) return (await wasTakenDown(store, roster.id)) ? 'taken-down' : 'closed';
    return { id: roster.id, title: roster.title, texts: roster.members.map(({ name }) => name) };
  },
  takeDown: takeDownTurma,
};

export const turmaFeature: SiteFeature = {
  id: ID,
  fields: [TURMAS, CLAIMED, LOST_PLACES],
  ties: [MEMBERSHIPS, CLAIMS],
  onResult: {
    fields: [TURMAS.name],
    echoes: (playerId, fields, game, { day, before, after }, today) =>
      turmasIn(fields)
        .filter(({ isPinned }) => !isPinned)
        .flatMap(({ id }) => [
          ...resultEchoes(id, playerId, [game], (_, one) => (one === day ? after : undefined), today),
          // A member's first result of a day keeps the turma from expiring.
          ...(before === undefined || game.score(before) === null ? [renewal(id)] : []),
        ]),
  },
  moderated,
};
