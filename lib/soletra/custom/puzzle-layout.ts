import { fold, HIVE_SIZE } from '../rules/letters';
import type { Lexicon } from './puzzle-faults';
import { type Line, unlisted } from './puzzle-lines';
import { entriesOf, isPlayable } from './word-list';

/** One way to read a text: this line holds the letters, the title is above it and the words are below. */
export type Layout = Line & {
  letters: string;
  above: Line[];
  below: Line[];
  /** The first words below it, by which it is judged. */
  words: string[];
  /** A label, or gaps between the letters, shows that the line is not an ordinary word. */
  declared: boolean;
  /** It begins with "Letras:", as a title may too. */
  labelled: boolean;
  /** Whether it is a single word, or shaped like one. */
  lone: boolean;
  /** How much it looks like language: 2 for a real or accented word, and 1 for an initial capital. */
  wordiness: number;
};

const MAX_TITLE_LINES = 8;
/** Below this many lines, an ordinary word is not taken for the letters. */
const USUAL_TITLE_LINES = 3;
const SAMPLED_LINES = 50;

const LETTERS_LABEL =
  /^(?:as )?(?:sete |7 )?letras(?: do (?:dia|jogo|desafio)| são)?[*_"]*(?: ?[:=;,\t]| \p{Pd}| (?=\p{L}\P{L}+\p{L}\P{L}))[*_]*/iu;
const CENTRE_LABEL =
  /\(?(?:letra (?:central|do meio|obrigatória):?|centr(?:al|o)[*_]?[:;\t]|(?<=[,(] ?)centr(?:al|o) )[*_ ]*(\p{L})(?![*_]* ?\p{L})[*_).]*/iu;
/** "(A no centro)", "com o A no meio", "a letra central é A". */
const CENTRE_PHRASE =
  /\(?(?<!\p{L})(?:(?:com (?:[oa] )?)?(?:(?:a )?letra )?(\p{L}) (?:no|ao) (?:centro|meio)|(?:a )?letra (?:central|do meio|obrigatória) é:? (?:a letra |[oa] )?[*_"]*(\p{L}))(?!\p{L})[*_").!]*/iu;
const MARKED_LETTER = /[([*](\p{L})[)\]*]/gu;
const BETWEEN_LETTERS = /[\s,;.\p{Pd}*_"'“”()[\]/|•·]+/u;

export const isHive = (letters: string): boolean =>
  /^[a-zç]+$/.test(letters) && letters.length === HIVE_SIZE && new Set(letters).size === HIVE_SIZE;

/** A line without its note of the centre. A title or a clue may hold such a phrase too, and keeps it. */
export function centreNoted(line: string): { text: string; centre: string } | null {
  const label = CENTRE_LABEL.exec(line);
  const note = label ?? CENTRE_PHRASE.exec(line);
  if (!note) return null;
  const [text, centre] = [line.replace(note[0], '').trim(), fold(note[1] ?? note[2] ?? '')];
  const { letters, declared } = lettersIn(text, centre);
  const isLetters = declared || (isHive(letters) && !/\p{Lu}\p{Ll}/u.test(text));
  return label || isLetters || !/\p{L}/u.test(text) ? { text, centre } : null;
}

/** Takes out a note such as "Letra central: O", and joins a bare "Letras:" to the line below it. */
function readLabels(lines: Line[]): { rest: Line[]; centre: string } {
  const rest: Line[] = [];
  let [centre, label] = ['', ''];
  for (const [index, line] of lines.entries()) {
    const note = index <= MAX_TITLE_LINES + 1 && !line.text.endsWith('"') && centreNoted(line.text);
    if (note) centre = note.centre;
    const text = label + (note ? note.text : line.text);
    label = index <= MAX_TITLE_LINES && /^[*_]*letras[*_]*:[*_]*$/i.test(text) ? text : '';
    if (!label && !/^[*_]*$/.test(text)) rest.push({ ...line, text });
  }
  return { rest, centre };
}

/** Some text read as a hive. The centre is the letter named, or the only one marked, or else the first. */
export function lettersIn(
  text: string,
  named = '',
): Pick<Layout, 'letters' | 'declared' | 'labelled' | 'lone'> {
  const body = text.replace(/^[^\p{L}\d]+/u, '');
  const label = LETTERS_LABEL.exec(body)?.[0];
  const pieces = fold(label ? body.slice(label.length) : unlisted(text))
    .split(BETWEEN_LETTERS)
    .filter(Boolean);
  // "A, B e C" has a letter too many.
  if (pieces.length === HIVE_SIZE + 1 && pieces.at(-2) === 'e') pieces.splice(-2, 1);
  const marked = [...text.matchAll(MARKED_LETTER)];
  const centre = named || (marked.length === 1 ? fold(marked[0]?.[1] ?? '') : '');
  const letters = centre + pieces.join('').replace(centre, '');
  const isSpelledOut = pieces.length > 2 && pieces.every((piece) => piece.length === 1);
  const labelled = label !== undefined;
  const isNearlySpelledOut = pieces.filter((piece) => piece.length === 1).length >= HIVE_SIZE - 1;
  const declared =
    isSpelledOut || (labelled && (pieces.length === 1 || isHive(letters) || isNearlySpelledOut));
  return { letters, declared, labelled, lone: pieces.length === 1 && !/^\d/.test(text) };
}

/** A whole puzzle on one line, as in a spreadsheet's row, has its letters first. */
function unfold(lines: Line[]): Line[] {
  const [only, ...others] = lines;
  const [, letters = '', words = ''] = /^"?(\p{L}+)"?[\s,;:]+(.+)/u.exec(only?.text ?? '') ?? [];
  if (!only || others.length > 0 || !isHive(fold(letters))) return lines;
  return [letters, words].map((text) => ({ ...only, text }));
}

function wordinessOf(text: string, lexicon?: Lexicon): number {
  const word = /\p{L}{1,30}/u.exec(text)?.[0] ?? '';
  const isWord = fold(word) !== word.toLowerCase() || lexicon?.isWord(word);
  return (isWord ? 2 : 0) + Number(/^\p{Lu}\p{Ll}/u.test(word));
}

/** A layout for each line near the top. Nothing is judged yet. */
export function layoutsOf(lines: Line[], lexicon?: Lexicon): Layout[] {
  const { rest, centre } = readLabels(unfold(lines));
  const layouts = rest.slice(0, MAX_TITLE_LINES + 1).map((line, index) => {
    const hive = lettersIn(line.text, centre);
    const [above, below] = [rest.slice(0, index), rest.slice(index + 1)];
    const words = entriesOf((word) => isPlayable(hive.letters, word), below.slice(0, SAMPLED_LINES)).map(
      ({ text }) => text,
    );
    return { ...line, ...hive, above, below, words, wordiness: wordinessOf(line.text, lexicon) };
  });
  return layouts.filter(
    ({ above, declared, letters, wordiness }) =>
      above.length <= USUAL_TITLE_LINES || declared || (isHive(letters) && wordiness === 0),
  );
}
