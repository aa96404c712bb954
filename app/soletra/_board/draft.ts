// The word field's editing rules, shared by the controller and by the plain form's action.
import { MAX_TYPED_LENGTH } from '@/lib/soletra/rules/waiting-word';

export type DraftKey = { letter: string } | 'delete' | 'clear';

/** The key that a button of the board stands for, if it edits the draft. */
export function keyIn(name: string, value: string): DraftKey | undefined {
  if (name === 'letra') return { letter: value };
  return value === 'apagar' ? 'delete' : value === 'limpar' ? 'clear' : undefined;
}

/** A refused word stays in the field to be mended, but the next letter starts a new one. */
export function pressKey(draft: string, key: DraftKey, refused: boolean): string {
  if (key === 'clear') return '';
  if (key === 'delete') return [...draft.normalize('NFC')].slice(0, -1).join('');
  return ((refused ? '' : draft) + key.letter).slice(0, MAX_TYPED_LENGTH);
}

export const FILE_ORDER = '123456';

/** The outer letters' order, as a permutation of `FILE_ORDER`. Anything else is the file's own order. */
export const readOrder = (order = ''): string =>
  [...order].sort().join('') === FILE_ORDER ? order : FILE_ORDER;

export function shuffleOrder(order: string): string {
  const shuffled = [...order]
    .map((index) => ({ index, weight: Math.random() }))
    .sort((a, b) => a.weight - b.weight)
    .map(({ index }) => index)
    .join('');
  return shuffled === order ? shuffleOrder(order) : shuffled;
}

/** The screen that each command opens. */
export const COMMAND_SCREENS = new Map([
  ['1', 'sair'],
  ['2', 'lista'],
  ['?', 'dicas'],
]);
