// What a turma has to do with a player's record: the list of their turmas, their results, merging and erasing.

import { dayAt } from '../calendar/day';
import type { SiteFeature } from '../games/feature';
import { type Moderated, takedownMark, wasTakenDown } from '../games/moderation';
import { renewing, updateById } from '../player/account';
import type { Site, Tie } from '../player/feature';
import { type RecentEntry, recentIn, recentList } from '../player/recent';
import { unlist } from '../player/ties';
import { readCode } from '../share/code';
import { type Fields, onPrimary, type Store, unlessCorrupt, type Write } from '../store/store';
import { FENCE, update } from '../store/update';
import { ROSTER_FIELDS, readRoster, renewal, rosterIn, savingRoster, turmaKey } from './record';
import { echoesOfHistory, purgeEchoes, resultEchoes, resultFields } from './results';
import { isClosed, type Roster, united, without } from './roster';

export const TURMAS_A_PLAYER = 5;

/** An entry's id is the turma's. Its limit is that of `MEMBERSHIPS`. */
export const TURMAS = recentList('turmas', { limit: Number.POSITIVE_INFINITY });

/** A damaged list counts as empty, so that play goes on. */
export const turmasIn = (fields: Fields): RecentEntry[] =>
  unlessCorrupt(() => recentIn(fields, TURMAS)) ?? [];

/** Gives the roster as it was before the write. */
const rewrite = (
  store: Store,
  turmaId: string,
  change: (roster: Roster | undefined) => Write | undefined,
): Promise<Roster | undefined> =>
  update(onPrimary(store), turmaKey(turmaId), ROSTER_FIELDS, (fields) => {
    const roster = rosterIn(fields);
    return { outcome: roster, write: change(roster) };
  });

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
    await rewrite(
      site.store,
      turmaId,
      (roster) =>
        roster && savingRoster(roster, united(roster, ids), purgeEchoes(site, turmaId, aliases, today)),
    );
  },
  forget: (site, turmaId, ids) =>
    rewrite(site.store, turmaId, (roster) => {
      const echoes = purgeEchoes(site, turmaId, ids, dayAt(Date.now()));
      if (!roster) return { ...FENCE, echoes };
      const leaving = roster.members.filter(({ player }) => ids.includes(player));
      return savingRoster(roster, without(roster, leaving), echoes);
    }),
};

/** For players who are out of the roster already. A list that this fails to update is mended when it fills. */
export const unlistAll = (store: Store, turmaId: string, playerIds: string[]): Promise<unknown> =>
  Promise.allSettled(playerIds.map((id) => unlist(store, id, MEMBERSHIPS, [turmaId])));

/** Leaves no mark on a turma that had closed already. */
export async function takeDownTurma(site: Site, id: string): Promise<void> {
  const playersOf = (roster?: Roster): string[] => roster?.members.map(({ player }) => player) ?? [];
  const before = await rewrite(site.store, id, (roster) =>
    !roster || isClosed(roster)
      ? undefined
      : savingRoster(roster, without(roster, roster.members), [
          ...purgeEchoes(site, id, playersOf(roster), dayAt(Date.now())),
          takedownMark(id),
          takedownMark(roster.invitation),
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
  id: 'turma',
  fields: [TURMAS],
  ties: [MEMBERSHIPS],
  onResult: {
    fields: [TURMAS.name],
    echoes: (playerId, fields, game, { day, before, after }, today) =>
      turmasIn(fields).flatMap(({ id }) => [
        ...resultEchoes(id, playerId, [game], (_, one) => (one === day ? after : undefined), today),
        // A member's first result of a day keeps the turma from expiring.
        ...(before === undefined || game.score(before) === null ? [renewal(id)] : []),
      ]),
  },
  moderated,
};
