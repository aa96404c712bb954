import { currentPlayer } from '@/app/_server/session';
import { passingView } from '@/lib/games/trinta-e-um/passing';
import { savedIn } from '@/lib/player/phone-game';
import { readPlayer } from '@/lib/player/player';
import { TRINTA_E_UM } from '@/lib/player/trinta-e-um';

export async function loadMatch(): Promise<{ decisions: number; match?: ReturnType<typeof passingView> }> {
  const saved = savedIn(await readPlayer(await currentPlayer(), [TRINTA_E_UM.field]), TRINTA_E_UM);
  return { decisions: saved?.decisions ?? 0, match: saved && passingView(saved.state) };
}
