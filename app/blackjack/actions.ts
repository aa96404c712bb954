'use server';

import { moveOnPhone, seatOnPhone } from '@/app/_cards/phone-actions';
import { blackjackFace } from './face';

export async function moveBlackjack(form: FormData): Promise<void> {
  await moveOnPhone(blackjackFace, form);
}

export async function chooseSeats(form: FormData): Promise<void> {
  await seatOnPhone(blackjackFace, form);
}
