import 'server-only';
import { pressedButton } from '@/app/_cards/card-action';
import { HAND_MOVES, type HandMove } from '@/lib/blackjack/rules/rules';
import { CHOICES } from './words';

export const pressedMove = (form: FormData): HandMove | undefined =>
  HAND_MOVES.find((move) => CHOICES[move].name === pressedButton(form));
