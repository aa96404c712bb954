// The clues are one string, a line a word in code point order, searched in place by halving:
// "abade\tSuperior de um mosteiro\nabafar\t...\n".

export const packClues = (clues: ReadonlyMap<string, string>): string =>
  [...clues.keys()]
    .sort()
    .map((word) => `${word}\t${clues.get(word)}\n`)
    .join('');

export function findClue(packed: string, spelling: string): string | undefined {
  let [low, high] = [0, packed.length];
  while (low < high) {
    const start = packed.lastIndexOf('\n', ((low + high) >> 1) - 1) + 1;
    const tab = packed.indexOf('\t', start);
    const end = packed.indexOf('\n', tab);
    const word = packed.slice(start, tab);
    if (word === spelling) return packed.slice(tab + 1, end);
    if (word < spelling) low = end + 1;
    else high = start;
  }
  return undefined;
}
