// A set of words as one string that is searched in place: a trie whose equal branches are stored once.
// Each line is a node and the last is the root. An edge is a letter, a capital if a word ends on it,
// and then the position of the next node's line. A line's last edge omits it if that is the line above.
// A word may be packed with a digit after it, its tag, which is then an edge like any other.

const RADIX = 36;
const POSITION_WIDTH = 4;
const EDGE_WIDTH = 1 + POSITION_WIDTH;

/** What `fold` makes of accented letters. A table, because the first Unicode normalisation is slow. */
const ACCENTED = 'àáâãäåèéêëìíîïñòóôõöùúûüýÿ';
const UNACCENTED = 'aaaaaaeeeeiiiinooooouuuuyy';

const PACKABLE = new RegExp(`^[a-zç${ACCENTED}]+\\d?$`);

/** Whether it is a word that can be packed, with no tag. */
export const isPackable = (word: string): boolean => PACKABLE.test(`${word}0`);

/** The same words give the same text, in whatever order they come. */
export function packWords(words: Iterable<string>): string {
  const positions = new Map<string, string>();
  let packed = '';
  let lineAbove = '';

  /** The position of the line with these edges, which is added if it is new. */
  function store(edges: string): string {
    const known = positions.get(edges);
    if (known) return known;
    const position = packed.length.toString(RADIX).padStart(POSITION_WIDTH, '0');
    if (position.length > POSITION_WIDTH) throw new RangeError('Too many words to pack.');
    packed += `${edges.endsWith(lineAbove) ? edges.slice(0, -POSITION_WIDTH) : edges}\n`;
    positions.set(edges, position);
    lineAbove = position;
    return position;
  }

  /** The edges for sorted words that share their first `depth` letters. */
  function edgesOf(sorted: string[], depth: number): string {
    const branches = new Map<string, string[]>();
    for (const word of sorted) {
      const letter = word.charAt(depth);
      const branch = branches.get(letter);
      if (branch) branch.push(word);
      else if (letter) branches.set(letter, [word]);
    }
    const edges = [...branches].map(([letter, branch]) => {
      const endsWord = branch[0]?.length === depth + 1;
      return (endsWord ? letter.toUpperCase() : letter) + store(edgesOf(branch, depth + 1));
    });
    return edges.join('');
  }

  const sorted = [...words].sort();
  const misfit = sorted.find((word) => !PACKABLE.test(word));
  if (misfit !== undefined) throw new RangeError(`"${misfit}" is not a lower-case word.`);
  store(edgesOf(sorted, 0));
  return packed;
}

const lineBefore = (packed: string, position: number): number =>
  position < 2 ? 0 : packed.lastIndexOf('\n', position - 2) + 1;

const targetOf = (packed: string, node: number, edge: number): number =>
  packed[edge + 1] === '\n'
    ? lineBefore(packed, node)
    : Number.parseInt(packed.slice(edge + 1, edge + EDGE_WIDTH), RADIX);

export type PackedWord = { key: string; text: string; tag: number };

/** The packed words whose every folded letter passes `fits`, in code point order. */
function search(packed: string, fits: (letter: string, at: number) => boolean): PackedWord[] {
  const words: PackedWord[] = [];

  function follow(node: number, key: string, text: string): void {
    const end = packed.indexOf('\n', node);
    for (let edge = node; edge < end; edge += EDGE_WIDTH) {
      const mark = packed.charAt(edge);
      if (mark <= '9') {
        words.push({ key, text, tag: Number(mark) });
        continue;
      }
      const letter = mark.toLowerCase();
      const folded = UNACCENTED.charAt(ACCENTED.indexOf(letter)) || letter;
      if (!fits(folded, key.length)) continue;
      if (mark !== letter) words.push({ key: key + folded, text: text + letter, tag: 0 });
      follow(targetOf(packed, node, edge), key + folded, text + letter);
    }
  }

  follow(lineBefore(packed, packed.length), '', '');
  return words;
}

/** The packed words that fold to `key`. */
export const findWords = (packed: string, key: string): PackedWord[] =>
  search(packed, (letter, at) => letter === key[at]).filter((word) => word.key === key);

/** The keys of the packed words that use no other letters. */
export const keysWithin = (packed: string, letters: string): string[] =>
  search(packed, (letter) => letters.includes(letter)).map(({ key }) => key);

/** The verdicts that the graphs of extras store, by index. Only add at the end. */
export const TAGS = ['extra', 'plural', 'conjugated', 'extra-known', 'unlisted'] as const;

export type Tag = (typeof TAGS)[number];

/** Appends the index of a word's verdict as its tag. Index 0 is not written. */
export const tagged = (word: string, verdict: Tag): string => word + (TAGS.indexOf(verdict) || '');
