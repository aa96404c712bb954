import { z } from 'zod';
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

const rosterRecord = recordFormat({ kind: 'turma', schema: rosterSchema, upgrades: [namePlayers] });
/** A later invitation's key holds only the turma's id. */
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
  const [old, current] = [before?.invitation ?? after.id, isClosed(after) ? after.id : after.invitation];
  const pointing = (code: string, fields: Fields, ttlSeconds: number): Echo[] =>
    old === current || code === after.id ? [] : [{ key: turmaKey(code), fields, ttlSeconds }];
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
