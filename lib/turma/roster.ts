// Who is in a turma.
import { z } from 'zod';
import type { Day } from '../calendar/day';
import { isLongerThan, type NameFault, nameFault, tidyName } from '../player/names';
import { accept, type Result, refuse } from '../result';

export const MAX_MEMBERS = 60;
export const MAX_TITLE_LENGTH = 40;
export const MAX_SET_PUZZLES = 10;

export const rosterSchema = z.object({
  /** Its address for members, which lets nobody in. */
  id: z.string(),
  title: z.string(),
  /** The code that lets people in. Null in a turma from an earlier format, until a member makes one. */
  invitation: z.string().nullable(),
  /** In order of arrival. Without any, the turma is closed. */
  members: z.array(z.object({ id: z.int(), player: z.string(), name: z.string(), joinedOn: z.iso.date() })),
  organiser: z.int(),
  nextId: z.int(),
  /** Requests for a member's place, oldest first. The claimant and the organiser both see the `number`. */
  claims: z.array(
    z.object({
      number: z.int(),
      member: z.int(),
      player: z.string(),
      askedAt: z.number(),
      isRefused: z.boolean(),
    }),
  ),
  /** The custom puzzles that the organiser has set, newest first. */
  puzzles: z.array(z.object({ id: z.string(), setOn: z.iso.date() })),
});

export type Roster = z.infer<typeof rosterSchema>;
export type Member = Roster['members'][number];

export type Claim = Roster['claims'][number];

/** What the rules need from outside. `newCode` is random, and `heirAmong` picks who takes over from an organiser. */
export type Circumstances = { today: Day; newCode: string; heirAmong: HeirAmong };
export type HeirAmong = (members: Member[]) => Member | undefined;

export type Command =
  | { type: 'join'; name: string; code: string }
  | { type: 'rename'; name: string }
  | { type: 'leave' | 'close' | 'invite' }
  | { type: 'remove' | 'pass-role'; member: number }
  | { type: 'reinvite'; code: string }
  | { type: 'set-puzzle' | 'unset-puzzle'; puzzle: string };

export type Refusal =
  NameFault | 'no-name' | 'no-title' | 'title-too-long' | 'full' | 'not-member' | 'not-organiser' | 'gone';

export const memberAmong = ({ members }: Roster, ids: string[]): Member | undefined =>
  members.find(({ player }) => ids.includes(player));

export const isClosed = ({ members }: Roster): boolean => members.length === 0;

function checkedName(typed: string, others: Member[]): Result<string, Refusal> {
  const name = tidyName(typed);
  const fault = name
    ? nameFault(
        name,
        others.map((other) => other.name),
      )
    : 'no-name';
  return fault ? refuse(fault) : accept(name);
}

export function found(
  { id, invitation }: { id: string; invitation: string },
  typed: { title: string; name: string },
  ids: string[],
  today: Day,
): Result<Roster, Refusal> {
  const title = tidyName(typed.title);
  if (!title) return refuse('no-title');
  if (isLongerThan(title, MAX_TITLE_LENGTH)) return refuse('title-too-long');
  return admit(
    { id, title, invitation, members: [], organiser: 0, nextId: 0, claims: [], puzzles: [] },
    ids,
    typed.name,
    today,
  );
}

function admit(
  roster: Roster,
  [player = '']: string[],
  typed: string,
  joinedOn: Day,
): Result<Roster, Refusal> {
  const { members, nextId } = roster;
  // The name is checked first, so that a member of a full turma can still ask for their place.
  const name = checkedName(typed, members);
  if (!name.ok) return name;
  if (members.length >= MAX_MEMBERS) return refuse('full');
  return accept({
    ...roster,
    members: [...members, { id: nextId, player, name: name.state, joinedOn }],
    nextId: nextId + 1,
  });
}

/** Drops the claims to a place that is gone, is the organiser's, or is already the claimant's. */
function withValidClaims(roster: Roster): Roster {
  const isValid = ({ member, player }: Claim): boolean =>
    member !== roster.organiser && roster.members.some((one) => one.id === member && one.player !== player);
  return { ...roster, claims: roster.claims.filter(isValid) };
}

export const withoutClaimsBy = (roster: Roster, ids: string[]): Roster => ({
  ...roster,
  claims: roster.claims.filter(({ player }) => !ids.includes(player)),
});

/** With no heir, the role passes to the longest-standing member. When the last member leaves, the title is erased. */
export function without(roster: Roster, leaving: Member[], heirAmong?: HeirAmong): Roster {
  const members = roster.members.filter((member) => !leaving.includes(member));
  const [first] = members;
  if (!first) return { ...roster, members, title: '', claims: [], puzzles: [] };
  const organiser = members.find(({ id }) => id === roster.organiser) ?? heirAmong?.(members) ?? first;
  const gone = leaving.map(({ player }) => player);
  return withValidClaims({ ...withoutClaimsBy(roster, gone), members, organiser: organiser.id });
}

export const withoutPuzzles = (roster: Roster, ids: string[]): Roster =>
  ids.length === 0 ? roster : { ...roster, puzzles: roster.puzzles.filter(({ id }) => !ids.includes(id)) };

/** Makes one place of several, for `player`. It has the name of `kept`, the earliest date, and the role of any. */
export function withOnePlace(roster: Roster, kept: Member, doubles: Member[], player: string): Roster {
  const joinedOn = [kept, ...doubles].map((member) => member.joinedOn).sort()[0] ?? kept.joinedOn;
  return withValidClaims({
    ...roster,
    members: roster.members.flatMap((member) =>
      member === kept ? { ...kept, player, joinedOn } : doubles.includes(member) ? [] : member,
    ),
    organiser: doubles.some(({ id }) => id === roster.organiser) ? kept.id : roster.organiser,
  });
}

/** Replaces each of `ids` with the first. If two were members, the earlier stays. */
export function united(roster: Roster, ids: string[]): Roster {
  const [player = '', ...aliases] = ids;
  if (![...roster.members, ...roster.claims].some((one) => aliases.includes(one.player))) return roster;
  const [first, ...doubles] = roster.members.filter((member) => ids.includes(member.player));
  const claims = roster.claims.map((claim) =>
    aliases.includes(claim.player) ? { ...claim, player } : claim,
  );
  return first ? withOnePlace({ ...roster, claims }, first, doubles, player) : { ...roster, claims };
}

export const admits = (roster: Roster, code: string): boolean =>
  !isClosed(roster) && code === roster.invitation;

/** A command that is repeated in the same circumstances leaves the roster unchanged. */
export function command(
  roster: Roster,
  ids: string[],
  given: Command,
  circumstances: Circumstances,
): Result<Roster, Refusal> {
  const me = memberAmong(roster, ids);
  if (given.type === 'join') {
    if (me) return accept(roster);
    return admits(roster, given.code) ? admit(roster, ids, given.name, circumstances.today) : refuse('gone');
  }
  if (!me) return given.type === 'leave' || isClosed(roster) ? accept(roster) : refuse('not-member');
  if (given.type === 'leave') return accept(without(roster, [me], circumstances.heirAmong));
  if (given.type === 'invite')
    return accept(roster.invitation ? roster : { ...roster, invitation: circumstances.newCode });
  if (given.type === 'rename') {
    const name = checkedName(given.name, without(roster, [me]).members);
    if (!name.ok) return name;
    return accept({
      ...roster,
      members: roster.members.map((one) => (one === me ? { ...me, name: name.state } : one)),
    });
  }
  if (given.type === 'pass-role' && given.member === roster.organiser) return accept(roster);
  return me.id === roster.organiser
    ? accept(organise(roster, given, circumstances))
    : refuse('not-organiser');
}

function organise(roster: Roster, given: Command, { today, newCode }: Circumstances): Roster {
  if ('puzzle' in given) {
    const others = roster.puzzles.filter(({ id }) => id !== given.puzzle);
    if (given.type === 'unset-puzzle') return { ...roster, puzzles: others };
    if (others.length < roster.puzzles.length) return roster;
    return { ...roster, puzzles: [{ id: given.puzzle, setOn: today }, ...others].slice(0, MAX_SET_PUZZLES) };
  }
  if (given.type === 'reinvite') return { ...roster, invitation: given.code };
  if (!('member' in given)) return without(roster, roster.members);
  const member = roster.members.find(({ id }) => id === given.member);
  if (given.type === 'pass-role')
    return member ? withValidClaims({ ...roster, organiser: member.id }) : roster;
  if (given.member === roster.organiser) return roster;
  // The removed member knows the invitation and could use it again, even if they left just before being removed.
  return without({ ...roster, invitation: newCode }, member ? [member] : []);
}
