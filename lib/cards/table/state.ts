import { z } from 'zod';
import { BOT_LEVELS } from '../cast';
import type { Match } from '../match';
import { seedSchema } from '../schema';
import type { Seating } from '../seating';

const member = z.object({
  id: z.int(),
  name: z.string(),
  bot: z.enum(BOT_LEVELS).nullable(),
  /** The player's id. Null for a bot. */
  player: z.string().nullable(),
  /**
   * False after leaving or being removed. The member is kept for a while, so that their score and stack survive
   * a return.
   */
  seated: z.boolean(),
  /** When the host last removed them. */
  removedAt: z.number().nullable(),
  /** True from when their turn is played for them until their next command. Meanwhile nobody waits for them. */
  skipped: z.boolean(),
  /** Chips or points as last known to the game. */
  stack: z.int().nullable(),
  /** Forms carry this count, and it never resets. */
  decisions: z.int(),
  /** How many of those were turns in the game. */
  turns: z.int(),
  /** When they last sat down or decided something. */
  activeAt: z.number(),
  /** The day on which this table was last put in the player's own list. */
  listedOn: z.string().nullable(),
});

/** A member left, was skipped, or took their seat back on another device. It holds no name, so erasing leaves none here. */
const notice = z.object({
  seat: z.int(),
  kind: z.enum(['left', 'skipped', 'reclaimed']),
  at: z.number(),
  wasHost: z.boolean(),
});

/** A table without its match, which the game's own schemas check. */
export const tableSchema = z.object({
  /** The state in which the match before a rematch ended, or null. */
  lastMatch: z.unknown(),
  /** The secret of the latest match, from which the next one's follows. */
  seed: seedSchema,
  /** A player's id. Null once everyone has left. */
  host: z.string().nullable(),
  /** In order of play. A game keeps a name only while its member is here. */
  members: z.array(member),
  /** The latest notice about each of a few members, oldest first. */
  notices: z.array(notice),
  nextId: z.int(),
  /** When the game last moved on. Absence is counted from here. */
  movedAt: z.number(),
  closed: z.boolean(),
});

export type Member = z.infer<typeof member>;
export type Notice = z.infer<typeof notice>;
export type Table = z.infer<typeof tableSchema> & { match: Match };

export const ABSENCE_MS = 60_000;

/** How long a removed member must wait to sit again. It is short, because they may only have been away. */
const REMOVAL_MS = 5 * 60_000;

export const isBarred = (member: Member | undefined, now: number): boolean =>
  member?.removedAt != null && now - member.removedAt < REMOVAL_MS;

export const seatedAt = ({ members }: Table): Member[] => members.filter(({ seated }) => seated);

export const seatingOf = (members: Member[]): Seating[] =>
  members.map(({ id, name, bot, stack }) => ({ id, name, bot, stack: stack ?? undefined }));

/** Those who were skipped sit out, unless the game would then have too few players. */
export function nextSeating(table: Table): Seating[] {
  const present = seatedAt(table).filter(({ skipped }) => !skipped);
  return seatingOf(present.length >= table.match.game.seatLimits.fewest ? present : seatedAt(table));
}

export const memberOf = ({ members }: Table, player: string | null): Member | undefined =>
  members.find((one) => player !== null && one.player === player);
