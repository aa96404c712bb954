import type { Metadata } from 'next';
import { seatsPage } from '@/app/_cards/seats-page';
import { startMatch } from '../actions';
import { trintaEUmFace } from '../face';

export const metadata: Metadata = { title: 'Nova partida de Trinta e Um' };

export default seatsPage(trintaEUmFace, startMatch, 'Joga-se passando este celular. Os nomes são opcionais.');
