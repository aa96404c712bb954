// Who is in a turma.
import { z } from 'zod';
import { deriveToken } from '../bytes';
import type { Day } from '../calendar/day';
import { isLongerThan, type NameFault, nameFault, tidyName } from '../player/names';
import { accept, type Result, refuse } from '../result';

export const MAX_MEMBERS = 60;
export const MAX_TITLE_LENGTH = 40;
export const MAX_SET_PUZZLES = 10;

export const rosterSchema = z.object({
  /** Its first code, which stays its address for members. */
  id: z.string(),
  title: z.string(),
  /** The code that lets people in. */
  invitation: z.string(),
  /** In order of arrival. Without any, the turma is closed. */
  members: z.array(z.object({ id: z.int(), player: z.string(), name: z.string(), joinedOn: z.iso.date() })),
  organiser: z.int(),
  nextId: z.int(),
  /** The slots of those removed since the invitation was made. */
  barred: z.array(z.string()),
  /** The custom puzzles that the organiser has set, newest first. */
  puzzles: z.array(z.object({ id: z.string(), setOn: z.iso.date() })),
});

export type Roster = z.infer<typeof rosterSchema>;
export type Member = Roster['members'][number];

export type Command =
  | { type: 'join'; name: string; code: string }
  | { type: 'rename'; name: string }
  | { type: 'leave' | 'close' }
  | { type: 'remove' | 'hand-over'; member: number }
  | { type: 'reinvite'; code: string }
  | { type: 'set-puzzle' | 'unset-puzzle'; puzzle: string };

export type Refusal =
  | NameFault
  | 'no-name'
  | 'no-title'
  | 'title-too-long'
  | 'full'
  | 'removed'
  | 'not-member'
  | 'not-organiser'
  | 'gone';

/** Names a player's results in one turma, and tells nothing of who they are. */
export const slotOf = (turmaId: string, playerId: string): string =>
  deriveToken(turmaId, playerId).slice(0, 8);

export const memberAmong = ({ members }: Roster, ids: string[]): Member | undefined =>
  members.find(({ player }) => ids.includes(player));

export const isClosed = ({ members }: Roster): boolean => members.length === 0;

export const isBarred = ({ id, barred }: Roster, ids: string[]): boolean =>
  ids.some((one) => barred.includes(slotOf(id, one)));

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
  id: string,
  typed: { title: string; name: string },
  ids: string[],
  today: Day,
): Result<Roster, Refusal> {
  const title = tidyName(typed.title);
  if (!title) return refuse('no-title');
  if (isLongerThan(title, MAX_TITLE_LENGTH)) return refuse('title-too-long');
  return admit(
    { id, title, invitation: id, members: [], organiser: 0, nextId: 0, barred: [], puzzles: [] },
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
  if (members.length >= MAX_MEMBERS) return refuse('full');
  const name = checkedName(typed, members);
  if (!name.ok) return name;
  return accept({
    ...roster,
    members: [...members, { id: nextId, player, name: name.state, joinedOn }],
    nextId: nextId + 1,
  });
}

/** The organiser's role passes to the longest-standing member. When the last member leaves, the title is erased. */
export function without(roster: Roster, leaving: Member[]): Roster {
  const members = roster.members.filter((member) => !leaving.includes(member));
  const organiser = members.find(({ id }) => id === roster.organiser) ?? members[0];
  return organiser
    ? { ...roster, members, organiser: organiser.id }
    : { ...roster, members, title: '', barred: [], puzzles: [] };
}

export const withoutPuzzles = (roster: Roster, ids: string[]): Roster =>
  ids.length === 0 ? roster : { ...roster, puzzles: roster.puzzles.filter(({ id }) => !ids.includes(id)) };

/** Replaces each of `ids` with the first. If two were members, the earlier stays, as organiser if either was. */
export function united(roster: Roster, ids: string[]): Roster {
  const [first, ...doubles] = roster.members.filter(({ player }) => ids.includes(player));
  const [player = ''] = ids;
  if (!first || (first.player === player && doubles.length === 0)) return roster;
  return {
    ...roster,
    members: roster.members.flatMap((member) =>
      member === first ? { ...first, player } : doubles.includes(member) ? [] : member,
    ),
    organiser: doubles.some(({ id }) => id === roster.organiser) ? first.id : roster.organiser,
  };
}

/** A command that is repeated leaves the roster unchanged. */
export function command(roster: Roster, ids: string[], given: Command, today: Day): Result<Roster, Refusal> {
  const me = memberAmong(roster, ids);
  if (given.type === 'join') {
    if (me) return accept(roster);
    if (isClosed(roster) || given.code !== roster.invitation) return refuse('gone');
    return isBarred(roster, ids) ? refuse('removed') : admit(roster, ids, given.name, today);
  }
  if (!me) return given.type === 'leave' || isClosed(roster) ? accept(roster) : refuse('not-member');
  if (given.type === 'leave') return accept(without(roster, [me]));
  if (given.type === 'rename') {
    const name = checkedName(given.name, without(roster, [me]).members);
    if (!name.ok) return name;
    return accept({
      ...roster,
      members: roster.members.map((one) => (one === me ? { ...me, name: name.state } : one)),
    });
  }
  if (given.type === 'hand-over' && given.member === roster.organiser) return accept(roster);
  return me.id === roster.organiser ? accept(organise(roster, given, today)) : refuse('not-organiser');
}

function organise(roster: Roster, given: Command, today: Day): Roster {
  if ('puzzle' in given) {
    const others = roster.puzzles.filter(({ id }) => id !== given.puzzle);
    if (given.type === 'unset-puzzle') return { ...roster, puzzles: others };
    if (others.length < roster.puzzles.length) return roster;
    return { ...roster, puzzles: [{ id: given.puzzle, setOn: today }, ...others].slice(0, MAX_SET_PUZZLES) };
  }
  if (given.type === 'reinvite') return { ...roster, invitation: given.code, barred: [] };
  if (!('member' in given)) return without(roster, roster.members);
  const member = roster.members.find(({ id }) => id === given.member);
  if (!member) return roster;
  if (given.type === 'hand-over') return { ...roster, organiser: member.id };
  const barred = [...roster.barred, slotOf(roster.id, member.player)].slice(-MAX_MEMBERS);
  return without({ ...roster, barred }, [member]);
}
