// Who is in a turma.

import { z } from 'zod';
import type { Day } from '../calendar/day';
import { isCard } from '../player/cookie';
import { isLongerThan, isSameName, type NameFault, nameFault, tidyName } from '../player/names';
import { accept, type Result, refuse } from '../result';

export const MAX_MEMBERS = 60;
export const MAX_TITLE_LENGTH = 40;
export const MAX_SET_PUZZLES = 50;

export const rosterSchema = z.object({
  /** Its address for members, which lets nobody in. */
  id: z.string(),
  title: z.string(),
  /** The code that lets people in. Null in a turma from an earlier format, until a member makes one. */
  invitation: z.string().nullable(),
  /** In order of arrival, except that cards keep their list's order. Without any, the turma is closed. */
  members: z.array(
    z.object({
      id: z.int(),
      player: z.string(),
      name: z.string(),
      joinedOn: z.iso.date(),
      /** Set for someone who came to organise and not to play. They are in no standings. */
      hasNoRow: z.literal(true).optional(),
    }),
  ),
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
  /** A tag of the form that last added pupils, so that sending it twice adds them once. */
  lastList: z.string().optional(),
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
  | { type: 'leave' | 'invite' }
  | { type: 'close'; title?: string }
  | { type: 'remove' | 'pass-role'; member: number }
  | { type: 'reinvite'; code: string }
  | { type: 'set-puzzle' | 'unset-puzzle'; puzzle: string };

export type Refusal =
  | NameFault
  | 'no-name'
  | 'no-title'
  | 'title-too-long'
  | 'full'
  | 'not-member'
  | 'not-organiser'
  | 'gone'
  | 'puzzles-full'
  | 'wrong-title'
  | 'has-cards'
  | 'card-organiser';

export const memberAmong = ({ members }: Roster, ids: string[]): Member | undefined =>
  members.find(({ player }) => ids.includes(player));

export const isClosed = ({ members }: Roster): boolean => members.length === 0;

export const isOrganiserAmong = (roster: Roster, ids: string[]): boolean =>
  memberAmong(roster, ids)?.id === roster.organiser;

export const cardsIn = ({ members }: Roster): Member[] => members.filter(({ player }) => isCard(player));

/** A class is a turma that has cards. */
export const isClass = (roster: Roster): boolean => cardsIn(roster).length > 0;

/** The members who are ranked, and who count towards the turma's size. */
export const withRows = (members: Member[]): Member[] => members.filter(({ hasNoRow }) => !hasNoRow);

const withoutOrganisersRow = (roster: Roster): Roster => ({
  ...roster,
  members: roster.members.map((one) => (one.id === roster.organiser ? { ...one, hasNoRow: true } : one)),
});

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

export type Founding = { title: string; name: string; hasNoRow?: boolean };

export function found(
  { id, invitation }: { id: string; invitation: string },
  typed: Founding,
  ids: string[],
  today: Day,
): Result<Roster, Refusal> {
  const title = tidyName(typed.title);
  if (!title) return refuse('no-title');
  if (isLongerThan(title, MAX_TITLE_LENGTH)) return refuse('title-too-long');
  const founded = admit(
    { id, title, invitation, members: [], organiser: 0, nextId: 0, claims: [], puzzles: [] },
    ids,
    typed.name,
    today,
  );
  return founded.ok && typed.hasNoRow ? accept(withoutOrganisersRow(founded.state)) : founded;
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
  if (withRows(members).length >= MAX_MEMBERS) return refuse('full');
  return accept({
    ...roster,
    members: [...members, { id: nextId, player, name: name.state, joinedOn }],
    nextId: nextId + 1,
  });
}

/** A line of a class list: a newcomer's short name, or the id of a member who is already here. */
export type ListEntry = string | number;

/** Adds the newcomers, each after the line above it. `players` has an unused card id for each entry. */
export function withPupils(
  roster: Roster,
  { tag, entries, players }: { tag: string; entries: ListEntry[]; players: string[] },
  today: Day,
): Result<Roster, Refusal> {
  if (roster.lastList === tag || !entries.some((entry) => typeof entry === 'string')) return accept(roster);
  let after: Roster = { ...withoutOrganisersRow(roster), lastList: tag };
  const indexOf = (entry?: ListEntry): number => after.members.findIndex(({ id }) => id === entry);
  let index = entries.map(indexOf).find((at) => at >= 0) ?? after.members.length;
  for (const [nth, entry] of entries.entries()) {
    if (typeof entry === 'number') {
      index = indexOf(entry) + 1 || index;
      continue;
    }
    const admitted = admit(after, players.slice(nth), entry, today);
    if (!admitted.ok) return admitted;
    const newcomer = admitted.state.members.slice(-1);
    after = { ...admitted.state, members: after.members.toSpliced(index++, 0, ...newcomer) };
  }
  return accept(after);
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

/**
 * With no heir, the role passes to the longest-standing member. When the last member leaves, the title is erased. A
 * class closes with its organiser, because an heir could be a pupil, who would get everyone's cards.
 */
export function without(roster: Roster, leaving: Member[], heirAmong?: HeirAmong): Roster {
  const closes = isClass(roster) && leaving.some(({ id }) => id === roster.organiser);
  const members = closes ? [] : roster.members.filter((member) => !leaving.includes(member));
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
  const noRow = doubles.some(({ hasNoRow }) => hasNoRow) && { hasNoRow: true as const };
  return withValidClaims({
    ...roster,
    members: roster.members.flatMap((member) =>
      member === kept ? { ...kept, ...noRow, player, joinedOn } : doubles.includes(member) ? [] : member,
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
  if (given.type === 'leave')
    return me.id === roster.organiser && isClass(roster)
      ? refuse('has-cards')
      : accept(without(roster, [me], circumstances.heirAmong));
  if (given.type === 'invite')
    return accept(roster.invitation ? roster : { ...roster, invitation: circumstances.newCode });
  if (given.type === 'rename') {
    const name = checkedName(
      given.name,
      roster.members.filter((one) => one !== me),
    );
    if (!name.ok) return name;
    return accept({
      ...roster,
      members: roster.members.map((one) => (one === me ? { ...me, name: name.state } : one)),
    });
  }
  if (given.type === 'pass-role' && given.member === roster.organiser) return accept(roster);
  return me.id === roster.organiser ? organise(roster, given, circumstances) : refuse('not-organiser');
}

function organise(
  roster: Roster,
  given: Command,
  { today, newCode }: Circumstances,
): Result<Roster, Refusal> {
  if ('puzzle' in given) {
    const others = roster.puzzles.filter(({ id }) => id !== given.puzzle);
    if (given.type === 'unset-puzzle') return accept({ ...roster, puzzles: others });
    if (others.length < roster.puzzles.length) return accept(roster);
    if (others.length >= MAX_SET_PUZZLES) return refuse('puzzles-full');
    return accept({ ...roster, puzzles: [{ id: given.puzzle, setOn: today }, ...others] });
  }
  if (given.type === 'reinvite') return accept({ ...roster, invitation: given.code });
  if (given.type === 'close')
    return isClass(roster) && !isSameName(given.title ?? '', roster.title)
      ? refuse('wrong-title')
      : accept(without(roster, roster.members));
  if (!('member' in given) || given.member === roster.organiser) return accept(roster);
  const member = roster.members.find(({ id }) => id === given.member);
  if (given.type === 'pass-role') {
    if (!member) return accept(roster);
    if (isCard(member.player)) return refuse('card-organiser');
    const passed = withValidClaims({ ...roster, organiser: member.id });
    return accept(isClass(roster) ? withoutOrganisersRow(passed) : passed);
  }
  // A card is never shown the invitation.
  if (member && isCard(member.player)) return accept(without(roster, [member]));
  // The removed member knows the invitation and could use it again, even if they left just before being removed.
  return accept(without({ ...roster, invitation: newCode }, member ? [member] : []));
}
