'use server';

import { z } from 'zod';
import type { Seating } from '@/lib/cards/seating';
import { MAX_PLAYERS, MIN_PLAYERS } from '@/lib/games/trinta-e-um/rules';
import { type PhoneMove, playTrintaEUm } from '@/lib/player/trinta-e-um';
import { cardAction, decisionsIn } from '../_cards/card-action';
import { nameStem, readSeats } from '../_cards/read-seats';
import { act, readForm, typedText } from '../_server/action';
import { asPlayer } from '../_server/session';
import { withQuery } from '../_text/url';
import { pressedButton, readTrintaMove } from './_parts/read-move';

const QUICK_SEATS: Seating[] = [
  { id: 0, name: 'Você', bot: null },
  ...[1, 2, 3].map((id): Seating => ({ id, name: `${nameStem('strong')} ${id}`, bot: 'strong' })),
];

const PHONE_MOVES = new Map<string, PhoneMove>([
  ['jogar', { type: 'start', setup: { seats: QUICK_SEATS } }],
  ['ver', { type: 'look' }],
  ['passar', { type: 'pass-on' }],
]);

export async function moveTrintaEUm(form: FormData): Promise<void> {
  const move = PHONE_MOVES.get(pressedButton(form)) ?? readTrintaMove(form);
  await cardAction<PhoneMove>(form, '/trinta-e-um', { move, typed: {} }, playTrintaEUm);
}

export async function startMatch(form: FormData): Promise<void> {
  const read = readSeats(form, [MIN_PLAYERS, MAX_PLAYERS]);
  const { sortear } = readForm(form, z.object({ sortear: typedText(3) }));
  const back = withQuery('/trinta-e-um/jogadores', { ...read.typed, sortear });
  await act(back, async () => {
    if ('fault' in read) return withQuery(back, read.fault);
    const setup = { seats: read.seats, drawOrder: sortear !== '' };
    await asPlayer(form, (player) => playTrintaEUm(player, decisionsIn(form), { type: 'start', setup }));
    return '/trinta-e-um';
  });
}
