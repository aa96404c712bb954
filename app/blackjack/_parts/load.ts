import { currentPlayer } from '@/app/_server/session';
import { type Advice, adviceFor } from '@/lib/games/blackjack/coach';
import { type View, view } from '@/lib/games/blackjack/view';
import { BLACKJACK, seatHoldingPhone, soloBlackjack } from '@/lib/player/blackjack';
import { savedIn } from '@/lib/player/phone-game';
import { readPlayer } from '@/lib/player/player';

/** Shown to newcomers. Their own shoe is shuffled by their first move, so this one has no hash to show. */
const UNOPENED = soloBlackjack('');

/** Only the view leaves this file. */
export async function loadBlackjack(): Promise<{ decisions: number; view: View; advice(): Advice | null }> {
  const saved = savedIn(await readPlayer(await currentPlayer(), [BLACKJACK.field]), BLACKJACK);
  const state = saved?.state ?? UNOPENED;
  const seen = view(state, seatHoldingPhone(state));
  return {
    decisions: saved?.decisions ?? 0,
    advice: () => seen.me && adviceFor(state, seen.me.id),
    view: saved ? seen : { ...seen, shoe: { ...seen.shoe, hash: '' } },
  };
}
