import type { Metadata } from 'next';
import { seatsPage } from '@/app/_cards/seats-page';
import { STARTING_CHIPS } from '@/lib/blackjack/rules/rules';
import { chooseSeats } from '../actions';
import { blackjackFace } from '../face';
import { chipsText } from '../words';

export const metadata: Metadata = { title: 'Nova partida de Blackjack' };

export default seatsPage(
  blackjackFace,
  chooseSeats,
  `Passem o celular de mão em mão. Todos começam com ${chipsText(STARTING_CHIPS)}, e as do seu jogo sozinho ficam guardadas.`,
);
