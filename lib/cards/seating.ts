import { type NameFault, nameFault, tidyName } from '../player/names';

export const BOT_LEVELS = ['easy', 'strong'] as const;
export type BotLevel = (typeof BOT_LEVELS)[number];

export type SeatId = number;

/** Who sits at a game. The id stays with the person when the order changes. */
export type Seating = {
  id: SeatId;
  name: string;
  bot: BotLevel | null;
  /** The chips or points of someone who is coming back. */
  stack?: number;
};

/** "Jogador 2", or the next number that is free. */
export function defaultName(stem: string, number: number, taken: string[]): string {
  const name = `${stem} ${number}`;
  return nameFault(name, taken) ? defaultName(stem, number + 1, taken) : name;
}

export type NamedSeats = { ok: true; seats: Seating[] } | { ok: false; fault: NameFault; index: number };

/** Seats in the order typed. An empty name gets the stem that `stemFor` gives, and a number. */
export function nameSeats(
  typed: Omit<Seating, 'id'>[],
  stemFor: (bot: BotLevel | null) => string,
): NamedSeats {
  const given = typed.map(({ name }) => tidyName(name));
  const seats: Seating[] = [];
  for (const [index, { bot }] of typed.entries()) {
    const earlier = seats.map(({ name }) => name);
    const name = given[index] || defaultName(stemFor(bot), index + 1, [...given, ...earlier]);
    const fault = nameFault(name, earlier);
    if (fault) return { ok: false, fault, index };
    seats.push({ id: index, name, bot });
  }
  return { ok: true, seats };
}
