'use server';

import { moveOnPhone, seatOnPhone } from '@/app/_cards/phone-actions';
import { trintaEUmFace } from './face';

export async function moveTrintaEUm(form: FormData): Promise<void> {
  await moveOnPhone(trintaEUmFace, form);
}

export async function startMatch(form: FormData): Promise<void> {
  await seatOnPhone(trintaEUmFace, form);
}
