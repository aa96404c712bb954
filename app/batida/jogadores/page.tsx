import type { Metadata } from 'next';
import { seatsPage } from '@/app/_cards/seats-page';
import { seatBatida } from '../actions';
import { batidaFace } from '../face';

export const metadata: Metadata = { title: 'Nova partida de Batida' };

export default seatsPage(batidaFace, seatBatida, 'Joga-se passando este celular. Os nomes são opcionais.');
