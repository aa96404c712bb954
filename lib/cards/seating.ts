import { type NameFault, nameFault, tidyName } from '../player/names';
import { type BotLevel, CAST, characterCalled } from './cast';

export type SeatId = number;

/** Who sits at a game. The id stays with the person when the order changes. */
export type Seating = {
  id: SeatId;
  name: string;
  bot: BotLevel | null;
  /** The chips or points of someone who is coming back. */
  stack?: number;
};

/** The name of the only person in a quick match against bots. */
export const YOU = 'Você';

/** A bot gets a free character, of its own level if one is left. Anyone else is "Jogador 2", or the next free number. */
export function defaultName(bot: BotLevel | null, number: number, taken: string[]): string {
  const characters = bot ? [...CAST[bot], ...CAST.strong, ...CAST.easy].map(({ name }) => name) : [];
  const names = [...characters, `${bot ? 'Robô' : 'Jogador'} ${number}`];
  return names.find((name) => !nameFault(name, taken)) ?? defaultName(bot, number + 1, taken);
}

/** Whether the site gave this name, and nobody typed it. */
export const hasDefaultName = ({ name, bot }: Omit<Seating, 'id'>): boolean =>
  bot
    ? /^Robô \d+$/.test(name) || characterCalled(name) !== undefined
    : name === YOU || /^Jogador \d+$/.test(name);

export type NamedSeats = { ok: true; seats: Seating[] } | { ok: false; fault: NameFault; index: number };

/** Seats in the order typed. An empty name gets a default one. */
export function nameSeats(typed: Omit<Seating, 'id'>[]): NamedSeats {
  const given = typed.map(({ name }) => tidyName(name));
  const seats: Seating[] = [];
  for (const [index, { bot }] of typed.entries()) {
    const earlier = seats.map(({ name }) => name);
    const name = given[index] || defaultName(bot, index + 1, [...given, ...earlier]);
    const fault = nameFault(name, earlier);
    if (fault) return { ok: false, fault, index };
    seats.push({ id: index, name, bot });
  }
  return { ok: true, seats };
}

/** One person against three bots. */
export const quickSeats = (level: BotLevel): Seating[] => [
  { id: 0, name: YOU, bot: null },
  ...CAST[level].slice(0, 3).map(({ name }, index) => ({ id: index + 1, name, bot: level })),
];
