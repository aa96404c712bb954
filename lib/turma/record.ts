import { z } from 'zod';
import { dayAt } from '../calendar/day';
import { upgradeFrom } from '../record-shape';
import { recordFormat } from '../store/record';
import {
  DAY_SECONDS,
  type Echo,
  type Fields,
  onPrimary,
  type Read,
  type Store,
  type Write,
} from '../store/store';
import { type Decision, update } from '../store/update';
import { keptWeekReads } from './results';
import { isClosed, type Roster, rosterSchema } from './roster';

export const TURMA_DAYS = 400;
/** Only a member's first result of a day renews the key, so it lasts a day longer than promised. */
const TTL_SECONDS = (TURMA_DAYS + 1) * DAY_SECONDS;
const CLOSED_TTL_SECONDS = 30 * DAY_SECONDS;
/** Play cannot renew an invitation, whose code it does not know. */
const INVITATION_TTL_SECONDS = 3650 * DAY_SECONDS;

export const ROSTER_FIELDS = ['roster', 'leadsTo'];

/** Format 1 called a member's player their `owner`. */
const namePlayers = upgradeFrom(
  z.looseObject({ members: z.array(z.looseObject({ owner: z.string() })) }),
  (roster) => ({
    ...roster,
    members: roster.members.map(({ owner, ...member }) => ({ ...member, player: owner })),
  }),
);

/**
 * Format 2 used the id as the first invitation, and shared it with the standings. It also kept an invitation after a
 * removal. Neither kind may let anyone in.
 */
const retireExposedInvitation = upgradeFrom(
  z.looseObject({ id: z.string(), invitation: z.string(), barred: z.array(z.string()) }),
  (roster) => ({
    ...roster,
    invitation: roster.invitation === roster.id || roster.barred.length > 0 ? null : roster.invitation,
    claims: [],
  }),
);

const rosterRecord = recordFormat({
  kind: 'turma',
  schema: rosterSchema,
  upgrades: [namePlayers, retireExposedInvitation],
});
/** An invitation's key holds only the turma's id. */
const invitationRecord = recordFormat({ kind: 'invitation', schema: z.string() });

export const turmaKey = (code: string): string => `turma:${code}`;

export const rosterRead = (code: string): Read => ({ key: turmaKey(code), names: ROSTER_FIELDS });

export const rosterIn = (fields: Fields): Roster | undefined => rosterRecord.decode(fields.roster);

export const leadsTo = (fields: Fields): string | undefined => invitationRecord.decode(fields.leadsTo);

/** `code` is the turma's id or one of its invitations. */
export async function readRoster(store: Store, code: string): Promise<Roster | undefined> {
  const { fields } = await onPrimary(store).read(turmaKey(code), ROSTER_FIELDS);
  const id = leadsTo(fields);
  return id ? readRoster(store, id) : rosterIn(fields);
}

export const renewal = (id: string): Echo => ({ key: turmaKey(id), fields: {}, ttlSeconds: TTL_SECONDS });

export function savingRoster(before: Roster | undefined, after: Roster, echoes: Echo[]): Write {
  const [old, current] = [before?.invitation ?? null, isClosed(after) ? null : after.invitation];
  const pointing = (code: string | null, fields: Fields, ttlSeconds: number): Echo[] =>
    old === current || code === null ? [] : [{ key: turmaKey(code), fields, ttlSeconds }];
  return {
    fields: { roster: rosterRecord.encode(after) },
    ttlSeconds: isClosed(after) ? CLOSED_TTL_SECONDS : TTL_SECONDS,
    echoes: [
      ...echoes,
      // The old invitation admits nobody, but it still leads members who kept its link to the turma.
      ...pointing(old, {}, TTL_SECONDS),
      ...pointing(current, { leadsTo: invitationRecord.encode(after.id) }, INVITATION_TTL_SECONDS),
    ],
  };
}

/**
 * The one way to change a roster. `weeks` gives the results of every kept week. Few changes need them, so they are
 * read only once `decide` has asked, and it then runs again. `mayWrite` is that of `update`.
 */
export function updateRoster<Outcome>(
  store: Store,
  id: string,
  decide: (roster: Roster | undefined, weeks: () => Fields) => Decision<Outcome>,
  mayWrite: (isNewKey: boolean) => Promise<boolean> = async () => true,
): Promise<Outcome> {
  let loaded: Fields | undefined;
  let lacksWeeks = false;
  return update(
    onPrimary(store),
    turmaKey(id),
    ROSTER_FIELDS,
    (fields) => {
      lacksWeeks = false;
      return decide(rosterIn(fields), () => {
        lacksWeeks = loaded === undefined || loaded.roster !== fields.roster;
        return loaded ?? {};
      });
    },
    async (isNewKey) => {
      if (!lacksWeeks) return mayWrite(isNewKey);
      const snapshots = await store.readMany([rosterRead(id), ...keptWeekReads(id, dayAt(Date.now()))]);
      loaded = Object.assign({}, ...snapshots.map(({ fields }) => fields));
      return false;
    },
  );
}
