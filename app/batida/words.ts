import { TURN_REFUSALS } from '@/app/_cards/card-face';
import type { Headline } from '@/app/_cards/news';
import { isolated, namesOrCount } from '@/app/_site/text/names';
import type { Refusal } from '@/lib/batida/rules/game';
import { knockerOf, type Sight, type TurnMove } from '@/lib/batida/rules/round';
import { MOST_TURNS, THIRTY_ONE, THREE_OF_A_KIND, type Worth, worthOf } from '@/lib/batida/rules/rules';
import type { Showdown, Turn } from '@/lib/batida/rules/state';
import type { View } from '@/lib/batida/rules/view';
import { cardText, SUIT_NAMES } from '@/lib/cards/card';
import type { SeatId } from '@/lib/cards/seating';

export const REFUSAL_TEXT: Record<Refusal, string> = {
  ...TURN_REFUSALS,
  'just-taken': 'A carta que você pegou não pode voltar agora.',
};

export const totalText = (total: number): string => (total === THREE_OF_A_KIND ? '30½' : String(total));

/** "24 em copas" */
export const worthText = ({ total, suit }: Worth): string =>
  suit === null ? `Trinca: ${totalText(total)}` : `${total} em ${SUIT_NAMES[suit]}`;

/** As the move's button reads. */
export function moveText(move: TurnMove, { cards, discards }: Sight): string {
  if (move.type === 'discard') return `Descartar ${cardText(cards[move.index] ?? 0)}`;
  if (move.type === 'take') return `Pegar ${cardText(discards.at(-1) ?? 0)}`;
  return { draw: 'Comprar', knock: 'Bater', keep: 'Ficar assim' }[move.type];
}

export function turnText(turn: Turn): string {
  if (turn.type === 'take') return `pegou ${cardText(turn.took)}, descartou ${cardText(turn.threw)}`;
  if (turn.type === 'draw') return `descartou ${cardText(turn.threw)}`;
  return turn.type === 'knock' ? 'bateu' : 'ficou assim';
}

type Seats = Pick<View, 'seats' | 'me'>;

export const nameOf = ({ seats }: Seats, seat: SeatId): string =>
  seats.find(({ id }) => id === seat)?.name ?? '';

/** The names, and then the verb that agrees with them. */
function said(view: Seats, seats: SeatId[], one: string, many = one): string {
  const names = namesOrCount(seats.map((seat) => (seat === view.me ? 'Você' : nameOf(view, seat))));
  return `${names} ${seats.length > 1 ? many : one}`;
}

/** The first round teaches the rules, one sentence at a time, where each is needed. */
function turnDetail({ round }: View, { choices, knocker, pileLeft }: Sight): string | undefined {
  if (choices.includes('discard')) return round === 1 ? 'Fique com o naipe que soma mais.' : undefined;
  if (choices.includes('keep')) return 'O monte acabou: pegue o descarte ou fique assim.';
  if (knocker !== null) return 'É a sua última vez nesta rodada.';
  if (pileLeft === 1) return 'Se comprar a última carta, a rodada acaba.';
  return round === 1 ? 'Só somam as cartas do mesmo naipe. Compre uma ou pegue o descarte.' : undefined;
}

/** `isPassing` means that several people share this screen, so whoever holds it is named. */
export function turnHeadline(view: View, sight: Sight, isPassing: boolean): Headline {
  const { inTurn, knocker, choices, me } = sight;
  const lead = knocker === null ? undefined : said(view, [knocker], 'bateu!');
  const named = `Vez de ${isolated(nameOf(view, inTurn))}`;
  if (me === inTurn) {
    const title = choices.includes('discard') ? 'Descarte uma carta' : isPassing ? named : 'Sua vez';
    return { lead, title, detail: turnDetail(view, sight), tone: 'your-turn' };
  }
  if (isPassing)
    return { lead, title: named, detail: 'Passe o celular. Ninguém mais pode olhar!', tone: 'your-turn' };
  return { lead, title: named };
}

function endingText(view: Seats, { ending, hands, turns }: Showdown): string {
  const knocker = knockerOf(turns);
  const perfect = hands.filter(({ cards }) => worthOf(cards).total === THIRTY_ONE).map(({ seat }) => seat);
  if (ending === 'thirty-one') return said(view, perfect, 'fez 31!', 'fizeram 31!');
  if (knocker !== null) return said(view, [knocker], 'bateu.');
  return ending === 'empty-pile' ? 'O monte acabou.' : `Ninguém bateu em ${MOST_TURNS} voltas.`;
}

function reasonText({ ending, hands, turns }: Showdown): string {
  if (ending === 'thirty-one') return 'Quem não tem 31 perde uma vida.';
  const totals = hands.map(({ cards }) => worthOf(cards).total);
  const lowest = Math.min(...totals);
  const tied = hands.filter((_, order) => totals[order] === lowest);
  const isKnockerLowest = tied.some(({ seat }) => seat === knockerOf(turns));
  if (tied.length > 1)
    return `Empate na menor mão, com ${totalText(lowest)}${isKnockerLowest ? ': quem bateu se salva' : ''}.`;
  return isKnockerLowest
    ? `Bater com a menor mão (${totalText(lowest)}) custa duas vidas.`
    : `A menor mão foi ${totalText(lowest)}.`;
}

export function showdownHeadline(view: Seats, showdown: Showdown): Headline {
  const lead = endingText(view, showdown);
  if (showdown.isVoid)
    return { lead, title: 'Rodada anulada', detail: 'Todos ficariam sem vidas, então ela é jogada de novo.' };
  const losers = showdown.hands.filter(({ lost }) => lost > 0);
  const seats = losers.map(({ seat }) => seat);
  const out = losers.filter(({ lives }) => lives === 0).map(({ seat }) => seat);
  const lives = losers[0]?.lost === 2 ? 'duas vidas' : out.length > 0 ? 'a última vida' : 'uma vida';
  const isSafe = showdown.hands.some(({ seat, lost }) => seat === view.me && lost === 0);
  return {
    lead,
    title:
      seats.length > 0 ? said(view, seats, `perdeu ${lives}`, 'perderam uma vida') : 'Ninguém perdeu vida',
    detail: [reasonText(showdown), out.length > 0 && said(view, out, 'está fora.', 'estão fora.')]
      .filter(Boolean)
      .join(' '),
    tone: isSafe ? 'won' : undefined,
  };
}
