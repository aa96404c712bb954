import 'server-only';
import { z } from 'zod';
import { readForm, typedText } from '@/app/_site/server/action';
import { TYPED_NAME_LENGTH } from '@/app/_site/text/names';
import type { Query } from '@/app/_site/text/url';
import type { BotLevel } from '@/lib/cards/cast';
import { nameSeats, type Seating } from '@/lib/cards/seating';

export const BOT_KINDS = new Map<string, BotLevel>([
  ['facil', 'easy'],
  ['forte', 'strong'],
]);

/** Reads what `SeatFields` posted. Returns the typed values, with either the seats or a query that names the fault. */
export function readSeats(
  form: FormData,
  [fewest, most]: [number, number],
): { typed: Query } & ({ seats: Seating[] } | { fault: Query }) {
  const { jogadores } = readForm(
    form,
    z.object({ jogadores: z.coerce.number().int().min(fewest).max(most).catch(0) }),
  );
  const numbers = Array.from({ length: jogadores || most }, (_, index) => index + 1);
  const names = numbers.flatMap((number) => [`nome${number}`, `tipo${number}`]);
  const values = readForm(
    form,
    z.object(Object.fromEntries(names.map((name) => [name, typedText(TYPED_NAME_LENGTH)]))),
  );
  const typed = { ...values, jogadores: String(jogadores) };
  if (!jogadores) return { typed, fault: { aviso: 'seat-count' } };
  const named = nameSeats(
    numbers.map((number) => ({
      name: values[`nome${number}`] ?? '',
      bot: BOT_KINDS.get(values[`tipo${number}`] ?? '') ?? null,
    })),
  );
  return named.ok
    ? { typed, seats: named.seats }
    : { typed, fault: { aviso: named.fault, lugar: String(named.index + 1) } };
}
