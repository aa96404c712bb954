// What a device may see of turmas.

import { addDays, type Day } from '../calendar/day';
import { identityRead, idsOf, type Player, type PlayerView, viewPlayer } from '../player/player';
import { readAhead } from '../store/read-ahead';
import { type Store, unlessCorrupt } from '../store/store';
import { turmasIn } from './feature';
import { leadsTo, ROSTER_FIELDS, rosterIn, rosterRead, turmaKey } from './record';
import { resultsIn, weekRead } from './results';
import { isBarred, type Member, memberAmong, type Roster, united } from './roster';
import type { Results } from './standings';

export type Membership = { roster: Roster; me: Member; results: Results };

export type SeenTurma = Membership | { roster: Roster; me: undefined; isBarred: boolean };

/** Reads a turma with the results of `day`'s week and the one before. It takes one round trip, or two by a later invitation. */
export async function seeTurma(
  site: Store,
  player: Player | null,
  code: string,
  day: Day,
): Promise<SeenTurma | null> {
  const weeks = [weekRead(code, day), weekRead(code, addDays(day, -7))];
  const store = await readAhead(site, [
    rosterRead(code),
    ...(player ? [identityRead(player), ...weeks] : []),
  ]);
  const { fields } = await store.read(turmaKey(code), ROSTER_FIELDS);
  const [id, stored] = [leadsTo(fields), rosterIn(fields)];
  if (id) return seeTurma(site, player, id, day);
  if (!stored) return null;
  const ids = player ? idsOf(await viewPlayer({ ...player, store }, [])) : [];
  const roster = united(stored, ids);
  const me = memberAmong(roster, ids);
  if (!me) return { roster, me, isBarred: isBarred(roster, ids) };
  const snapshots = await Promise.all(weeks.map(({ key }) => store.read(key, 'all')));
  const both = Object.assign({}, ...snapshots.map((week) => week.fields));
  return { roster, me, results: resultsIn(code, both) };
}

/** Each of a player's turmas with the results of `day`'s week, in one round trip. `own` must hold the list. */
export async function ownTurmas(store: Store, own: PlayerView, day: Day): Promise<Membership[]> {
  const listed = turmasIn(own.fields);
  if (listed.length === 0) return [];
  const snapshots = await store.readMany(listed.flatMap(({ id }) => [rosterRead(id), weekRead(id, day)]));
  return listed.flatMap(({ id }, at) => {
    const [fields = {}, week = {}] = snapshots.slice(2 * at, 2 * at + 2).map((snapshot) => snapshot.fields);
    const stored = unlessCorrupt(() => rosterIn(fields));
    const roster = stored && united(stored, idsOf(own));
    const me = roster && memberAmong(roster, idsOf(own));
    return roster && me ? { roster, me, results: resultsIn(id, week) } : [];
  });
}
