export const HIVE_SIZE = 7;
export const MIN_WORD_LENGTH = 4;

/** Lower case, trimmed and without accents. The cedilla stays, because Ç is a letter of its own. */
export function fold(text: string): string {
  // Most words need no change, and normalising is slow.
  if (/^[a-z]*$/.test(text)) return text;
  return (
    text
      .toLowerCase()
      .normalize('NFD')
      // Many keyboards give ć for the keys that make ç on a Brazilian one.
      .replace(/c(\u0327|\u0301)/g, 'ç')
      .replace(/[\p{M}\p{Cf}]/gu, '')
      .trim()
  );
}

/** What identifies a listed word in a hive. A hive without Ç whose author lists "coração" counts ç as c. */
export function wordKey(letters: string, spelling: string): string {
  const folded = fold(spelling);
  return letters.includes('ç') ? folded : folded.replaceAll('ç', 'c');
}

export type ShapeFault = 'short' | 'no-centre' | 'outside-letter';

/** The first reason why a folded word cannot be made from a hive, whose first letter is the centre. */
export function shapeFault(letters: string, folded: string): ShapeFault | null {
  const used = [...folded];
  if (used.length < MIN_WORD_LENGTH) return 'short';
  if (!used.includes(letters.charAt(0))) return 'no-centre';
  if (used.some((letter) => !letters.includes(letter))) return 'outside-letter';
  return null;
}

export const alphabetically = (a: string, b: string): number => a.localeCompare(b, 'pt-BR');

/** The same centre and the same other letters, in any order. */
export const isSameHive = (a: string, b: string): boolean =>
  a.charAt(0) === b.charAt(0) && [...a].every((letter) => b.includes(letter));
