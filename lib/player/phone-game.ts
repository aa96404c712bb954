import { randomSeed } from '../bytes';
import type { CardGame } from '../cards/card-game';
import { commandOnPhone, type PhoneCommand } from '../play/phone';
import { phoneGameField } from './card-fields';
import { type Player, playAs } from './player';

/** Null once the command is stored, or else why it was refused. */
export function playOnPhone(
  player: Player,
  game: CardGame,
  given: PhoneCommand & { decisions: number },
): Promise<string | null> {
  const field = phoneGameField(game);
  return playAs(player, game.id, [field.name], (fields) => {
    const result = commandOnPhone(game, field.in(fields), given, { seed: randomSeed(), now: Date.now() });
    return result.ok ? { outcome: null, changes: field.set(result.state) } : { outcome: result.refusal };
  });
}
