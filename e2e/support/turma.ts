import type { Player } from '@/lib/player/player';
import { commandTurma, type TurmaRefusal } from '@/lib/turma/commands';
import { readRoster } from '@/lib/turma/record';

/** Joins by the turma's current invitation. */
export async function joinInvited(player: Player, id: string, name: string): Promise<TurmaRefusal | null> {
  const code = (await readRoster(player.store, id))?.invitation ?? '';
  return commandTurma(player, id, { type: 'join', name, code });
}
