// What a device may see of turmas.

import { addDays, type Day } from '../calendar/day';
import { identityRead, idsOf, type Player, type PlayerView, viewPlayer } from '../player/player';
import { recentIn } from '../player/recent';
import { readAhead } from '../store/read-ahead';
import { type Fields, type Store, unlessCorrupt } from '../store/store';
import { claimAmong } from './claims';
import { LOST_PLACES, turmasIn } from './feature';
import { leadsTo, ROSTER_FIELDS, rosterIn, rosterRead, turmaKey } from './record';
import { resultsIn, weekRead } from './results';
import { type Claim, type Member, memberAmong, type Roster, united } from './roster';
import type { Results } from './standings';

export type Membership = { roster: Roster; me: Member; results: Results };

/** `claim` is the viewer's own request for a place. */
export type SeenTurma = { claim?: Claim; own?: PlayerView | null } & (
  | Membership
  | { roster: Roster; me: undefined; hasLostPlace: boolean }
);

/** How long a player is told that their place was handed over. */
const NOTICE_DAYS = 14;

/** The turmas in which a player's place was lately handed over. They may have joined again since. */
export const lostPlacesIn = (fields: Fields, today: Day): string[] =>
  (unlessCorrupt(() => recentIn(fields, LOST_PLACES)) ?? []).flatMap(({ id, day = '' }) =>
    day > addDays(today, -NOTICE_DAYS) ? id : [],
  );

/** Reads a turma with the results of `day`'s week and the one before. It takes one round trip, or two by an invitation. */
export async function seeTurma(
  site: Store,
  player: Player | null,
  code: string,
  day: Day,
): Promise<SeenTurma | null> {
  const weeks = [weekRead(code, day), weekRead(code, addDays(day, -7))];
  const store = await readAhead(site, [
    rosterRead(code),
    ...(player ? [identityRead(player, [LOST_PLACES.name]), ...weeks] : []),
  ]);
  const { fields } = await store.read(turmaKey(code), ROSTER_FIELDS);
  const [id, stored] = [leadsTo(fields), rosterIn(fields)];
  if (id) return seeTurma(site, player, id, day);
  if (!stored) return null;
  const own = player && (await viewPlayer({ ...player, store }, [LOST_PLACES.name]));
  const ids = own ? idsOf(own) : [];
  const roster = united(stored, ids);
  const me = memberAmong(roster, ids);
  const claim = claimAmong(roster, ids);
  if (!me) return { roster, me, claim, hasLostPlace: lostPlacesIn(own?.fields ?? {}, day).includes(code) };
  const snapshots = await Promise.all(weeks.map(({ key }) => store.read(key, 'all')));
  const both = Object.assign({}, ...snapshots.map((week) => week.fields));
  return { roster, me, own, claim, results: resultsIn(code, both) };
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
