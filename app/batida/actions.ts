'use server';

import { moveOnPhone, seatOnPhone } from '@/app/_cards/phone-actions';
import { batidaFace } from './face';

export async function moveBatida(form: FormData): Promise<void> {
  await moveOnPhone(batidaFace, form);
}

export async function seatBatida(form: FormData): Promise<void> {
  await seatOnPhone(batidaFace, form);
}
