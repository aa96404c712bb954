import { type Refusal, type Setup, start } from '../games/trinta-e-um/game';
import { type Passing, type PassingMove, passingSchema, playPassing } from '../games/trinta-e-um/passing';
import { accept, refuse } from '../result';
import { phoneGame, playOnPhone } from './phone-game';
import type { Player } from './player';

export const TRINTA_E_UM = phoneGame('trinta-e-um', passingSchema);

export type PhoneMove = PassingMove | { type: 'start'; setup: Setup };

export function playTrintaEUm(
  player: Player,
  decisions: number,
  move: PhoneMove,
): Promise<Refusal | 'stale' | null> {
  return playOnPhone<Passing, Refusal>(player, TRINTA_E_UM, decisions, (saved, seed) => {
    if (move.type === 'start') return accept({ match: start(move.setup, seed), holder: null });
    return saved ? playPassing(saved, move) : refuse('not-allowed');
  });
}
