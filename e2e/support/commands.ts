import type { CardGame } from '@/lib/cards/card-game';
import { phoneGameField, playOnPhone } from '@/lib/cards/feature';
import type { MoveCommand } from '@/lib/cards/match';
import { type Player, readPlayer } from '@/lib/player/player';
import { playSittings } from '@/lib/soletra/play';
import type { Move } from '@/lib/soletra/rules/game';
import type { Source } from '@/lib/soletra/words/source';

/** A move that only `game` can read. */
export const moveIn = (game: string, move: unknown): MoveCommand => ({
  type: 'move',
  read: (asked) => (asked === game ? move : undefined),
});

export const moveOnPhone = (
  player: Player,
  game: CardGame,
  decisions: number,
  move: unknown,
): Promise<string | null> => playOnPhone(player, game, { ...moveIn(game.id, move), decisions });

export const savedGame = async <State>(player: Player, game: CardGame<State>) =>
  phoneGameField(game).in(await readPlayer(player, 'all'));

export const playSoletra = (player: Player, source: Source, move: Move) =>
  playSittings(player, [{ source, plays: [{ move }] }]);
