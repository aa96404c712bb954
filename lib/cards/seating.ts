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

export const MAX_NAME_LENGTH = 20;
/** A letter may carry marks, but not without end. */
const CODE_UNITS_A_LETTER = 6;

export type NameFault = 'name-too-long' | 'name-repeated';

/** Drops control and direction characters, keeping the joiners that emoji and some scripts need. */
export function tidyName(typed: string): string {
  const name = typed
    .normalize('NFC')
    .replace(/\s+/g, ' ')
    .replace(/(?!\u200c|\u200d)[\p{Cc}\p{Cf}\p{Cs}\u115f\u1160\u2800\u3164\uffa0]/gu, '')
    .replace(/ +/g, ' ')
    .trim();
  return /[\p{L}\p{N}\p{S}\p{P}]/u.test(name) ? name : '';
}

/** A name as the eye reads it. What is invisible goes first, since it may stand between a letter and its accent. */
const asRead = (name: string): string =>
  tidyName(name.replace(/\p{Default_Ignorable_Code_Point}/gu, '').normalize('NFKC')).toLowerCase();

export const isSameName = (a: string, b: string): boolean => asRead(a) === asRead(b);

/** In characters as people count them. */
export const isLongerThan = (text: string, limit: number): boolean =>
  text.length > limit * CODE_UNITS_A_LETTER || [...new Intl.Segmenter().segment(text)].length > limit;

export function nameFault(name: string, taken: string[]): NameFault | null {
  if (isLongerThan(name, MAX_NAME_LENGTH)) return 'name-too-long';
  return taken.some((other) => isSameName(other, name)) ? 'name-repeated' : null;
}

/** "Jogador 2", or the next number that is free. */
export function defaultName(stem: string, number: number, taken: string[]): string {
  const name = `${stem} ${number}`;
  return nameFault(name, taken) ? defaultName(stem, number + 1, taken) : name;
}

export type NamedSeats = { ok: true; seats: Seating[] } | { ok: false; fault: NameFault; place: number };

/** Seats in the order typed. An empty name gets the stem that `stemFor` gives, and a number. */
export function nameSeats(
  typed: Omit<Seating, 'id'>[],
  stemFor: (bot: BotLevel | null) => string,
): NamedSeats {
  const given = typed.map(({ name }) => tidyName(name));
  const seats: Seating[] = [];
  for (const [place, { bot }] of typed.entries()) {
    const earlier = seats.map(({ name }) => name);
    const name = given[place] || defaultName(stemFor(bot), place + 1, [...given, ...earlier]);
    const fault = nameFault(name, earlier);
    if (fault) return { ok: false, fault, place };
    seats.push({ id: place, name, bot });
  }
  return { ok: true, seats };
}
