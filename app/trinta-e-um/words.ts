import { TURN_REFUSALS, tooFewText } from '@/app/_cards/card-face';
import type { Headline } from '@/app/_cards/news';

import { isolated, namesOrCount } from '@/app/_site/text/names';
import { characterCalled } from '@/lib/cards/cast';
import type { Refusal } from '@/lib/trinta-e-um/rules/game';
import { contenders, MIN_PLAYERS, POINTS_FOR_A_WIN, winningHands } from '@/lib/trinta-e-um/rules/rules';
import { type HandView, seatsBeforeShowdown, type View } from '@/lib/trinta-e-um/rules/view';

export const REFUSAL_TEXT: Record<Refusal, string> = {
  ...TURN_REFUSALS,
  'too-few-players': tooFewText(MIN_PLAYERS),
};

export const nameOf = ({ seats }: View, seat: number | null): string =>
  isolated(seats.find(({ id }) => id === seat)?.name ?? '');

export function showdownHeadline(shown: HandView[], { me, seats }: View): Headline {
  const won = winningHands(shown);
  const total = won[0]?.total;
  const tone = me === null || won.some(({ seat }) => seat === me) ? 'won' : undefined;
  const names = namesOrCount(won.map(({ name }) => name));
  if (won.length > 1)
    return { title: `Empate em ${total}`, detail: `${names}: +${POINTS_FOR_A_WIN} pontos cada.`, tone };
  const isBot = seats.some(({ id, bot }) => bot && id === won[0]?.seat);
  const character = isBot ? characterCalled(names) : undefined;
  return {
    title: `${won[0]?.seat === me ? 'Você' : names} venceu com ${total}`,
    detail: `+${POINTS_FOR_A_WIN} pontos${character ? ` · ${character.face} “${character.boast}”` : ''}`,
    tone,
  };
}

type Named = { id: number; name: string };

const called = (seats: Named[], me: number | null): string =>
  namesOrCount(seats.map(({ id, name }) => (id === me ? 'Você' : name)));

/** How the race stands before this round's points, or null in a match with no target. */
export function raceText(view: View): string | null {
  if (view.target === null) return null;
  const close = contenders(seatsBeforeShowdown(view), view.target);
  if (close.length === 0) return `Vence quem fizer ${view.target} pontos`;
  return `★ ${called(close, view.me)} ${close.length > 1 ? 'podem' : 'pode'} vencer nesta rodada`;
}

/** Whom the table is waiting for. */
export function waitingTitle(view: View): string {
  const { waitingFor, atOnce } = view;
  const name = nameOf(view, waitingFor[0] ?? null);
  if (!atOnce) return `Vez de ${name}`;
  return waitingFor.length > 1 ? `Faltam ${waitingFor.length} jogadores` : `Só falta ${name}`;
}
