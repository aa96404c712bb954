import { alphabetically, fold } from '../rules/letters';

// The bank is one string with a line for each set of letters, searched in place: "\naclo cola local\n".

/** The different letters of a word or a hive, in a fixed order. */
export const letterSet = (text: string): string => [...new Set(fold(text))].sort().join('');

export function packBank(words: Iterable<string>): string {
  const lines = new Map<string, string>();
  for (const word of words) {
    const set = letterSet(word);
    lines.set(set, `${lines.get(set) ?? set} ${word}`);
  }
  return `\n${[...lines.values()].sort().join('\n')}\n`;
}

/** The words that a hive allows, alphabetically. Its first letter is the centre. */
export function unpackWords(packed: string, letters: string): string[] {
  const withinHive = new RegExp(`\n([${letters.replace(/[^a-zç]/g, '')}]+) (.+)`, 'g');
  return [...packed.matchAll(withinHive)]
    .flatMap(([, set = '', words = '']) => (set.includes(letters.charAt(0)) ? words.split(' ') : []))
    .sort(alphabetically);
}
