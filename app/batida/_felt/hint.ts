import type { Advice } from '@/lib/batida/bots/strong';
import type { View } from '@/lib/batida/rules/view';

/** Why the strong bot would make this move, in one sentence. */
export const reasonText = (advice: Advice, _view: View): string => advice.move.type;
