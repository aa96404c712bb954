/** This many letters are always visible, however narrow the seat is. */
const ALWAYS_SEEN = 3;
const MOST_LETTERS_BACK = 2;

/** Avoids `Intl.Segmenter`, which older browsers lack. */
const lettersOf = (name: string): string[] =>
  name.match(/\P{M}(?:\p{M}|\p{Emoji_Modifier}|\u200d.)*|\p{M}+/gu) ?? [];

/** Where the two first differ, or the start of that word if it is near. */
function partingOf(letters: string[], other: string[]): number {
  const at = letters.findIndex((letter, index) => letter !== other[index]);
  const wordStart = letters.slice(0, at).lastIndexOf(' ') + 1;
  return at > 0 && at - wordStart <= MOST_LETTERS_BACK ? wordStart : at;
}

/**
 * Splits a name at each point where it differs from another name. Shortening each piece then keeps the names
 * distinct.
 */
export function nameParts(name: string, among: string[]): string[] {
  const letters = lettersOf(name);
  const partings = among.map((other) => partingOf(letters, lettersOf(other)));
  const starts = [0, ...new Set(partings.filter((at) => at >= ALWAYS_SEEN))].sort((a, b) => a - b);
  return starts.map((start, index) => letters.slice(start, starts[index + 1]).join(''));
}
