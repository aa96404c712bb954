import { TURN_REFUSALS, tooFewText } from '@/app/_cards/card-face';
import type { Headline } from '@/app/_cards/news';
import { count } from '@/app/_site/text/format';
import { isolated, listOfNames, namesOrCount } from '@/app/_site/text/names';
import { leadersOf, type Standing } from '@/lib/cards/standings';
import type { Refusal } from '@/lib/trinta-e-um/rules/game';
import { contenders, MIN_PLAYERS, POINTS_FOR_A_WIN, winningHands } from '@/lib/trinta-e-um/rules/rules';
import {
  finishingHands,
  type HandView,
  openTarget,
  seatsBeforeShowdown,
  type View,
} from '@/lib/trinta-e-um/rules/view';

export const REFUSAL_TEXT: Record<Refusal, string> = {
  ...TURN_REFUSALS,
  'too-few-players': tooFewText(MIN_PLAYERS),
};

export const nameOf = ({ seats }: View, seat: number | null): string =>
  isolated(seats.find(({ id }) => id === seat)?.name ?? '');

export function showdownHeadline(shown: HandView[], me: number | null): Headline {
  const won = winningHands(shown);
  const total = won[0]?.total;
  const tone = me === null || won.some(({ seat }) => seat === me) ? 'won' : undefined;
  const names = namesOrCount(won.map(({ name }) => name));
  if (won.length > 1)
    return { title: `Empate em ${total}`, detail: `${names}: +${POINTS_FOR_A_WIN} pontos cada.`, tone };
  return {
    title: `${won[0]?.seat === me ? 'Você' : names} venceu com ${total}`,
    detail: `+${POINTS_FOR_A_WIN} pontos`,
    tone,
  };
}

type Named = { id: number; name: string };

const called = (seats: Named[], me: number | null): string =>
  namesOrCount(seats.map(({ id, name }) => (id === me ? 'Você' : name)));

/** Null unless a seat reached the target in this showdown. */
export function finishHeadline(view: View): Headline | null {
  const hands = finishingHands(view);
  const [first, second] = hands;
  if (!first) return null;
  const names = called(
    hands.map(({ seat, name }) => ({ id: seat, name })),
    view.me,
  );
  return second
    ? {
        title: '🏆 Vitória dividida!',
        detail: `${names} chegaram juntos aos ${view.target} pontos.`,
        tone: 'won',
      }
    : {
        title: `🏆 ${names} venceu a partida!`,
        detail: `Fez ${first.total} e chegou aos ${view.target} pontos.`,
        tone: 'won',
      };
}

/** How the race stands before this round's points, or null in a match with no target. */
export function raceText(view: View): string | null {
  if (view.target === null) return null;
  if (openTarget(view) === null) {
    const first = view.seats.filter(({ id }) => view.finish?.seats.includes(id));
    if (first.length === 0) return 'Prorrogação';
    return `Prorrogação · ${called(first, view.me)} ${first.length > 1 ? 'bateram' : 'bateu'} a meta`;
  }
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

/** "Ana venceu a partida com 6 pontos." */
export function matchResultText(standings: Standing[]): string {
  const best = leadersOf(standings);
  const names = listOfNames(best.map(({ name }) => name));
  return `${names} ${best.length > 1 ? 'dividem a vitória' : 'venceu a partida'} com ${count(best[0]?.score ?? 0, 'ponto')}.`;
}
