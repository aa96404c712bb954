import { fold, type ShapeFault, shapeFault, wordKey } from './letters';
import { keyOfText, spellingsOf } from './puzzle';

export type QuickRefusal = 'repeated' | ShapeFault;

/**
 * The key that a typed word stands for. A typed c is Ç in a hive that has no C. In a hive that has no Ç,
 * a typed ç is C only where one of `known` is spelt that way.
 */
export function typedKey(letters: string, typed: string, known: string[]): string {
  const folded = fold(typed);
  if (letters.includes('ç')) return letters.includes('c') ? folded : folded.replaceAll('c', 'ç');
  const speltSo =
    folded.includes('ç') && known.flatMap(spellingsOf).some((spelling) => fold(spelling) === folded);
  return speltSo ? wordKey(letters, folded) : folded;
}

export function refusalOfKey(letters: string, key: string, found: string[]): QuickRefusal | null {
  if (found.some((text) => keyOfText(letters, text) === key)) return 'repeated';
  return shapeFault(letters, key);
}

/** The refusals that need no list of answers, so that a phone can give them at once. Null: ask the server. */
export function quickRefusal(letters: string, typed: string, found: string[]): QuickRefusal | null {
  const key = typedKey(letters, typed, found);
  const refusal = refusalOfKey(letters, key, found);
  const mayBeSpeltWithCedilla = refusal !== 'repeated' && !shapeFault(letters, wordKey(letters, key));
  return mayBeSpeltWithCedilla ? null : refusal;
}
