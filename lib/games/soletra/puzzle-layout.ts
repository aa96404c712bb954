import { fold, HIVE_SIZE } from './letters';
import type { Lexicon } from './puzzle-faults';
import { type Line, unlisted } from './puzzle-lines';
import { entriesOf, isPlayable } from './word-list';

/** One way to read a text: this line holds the letters, the title is above it and the words are below. */
export type Layout = Line & {
  letters: string;
  above: Line[];
  below: Line[];
  /** A label, or gaps between its letters, says that it is no word. */
  declared: boolean;
  /** Whether it is a single word, or shaped like one. */
  lone: boolean;
  /** How much it looks like language: 2 for a real or accented word, and 1 for an initial capital. */
  wordiness: number;
};

const MAX_TITLE_LINES = 3;
/** A lone word that has this many of a hive's letters may be a mistyped hive. */
const NEAR_MISS_LETTERS = 5;
/** This many words that only one line can spell settle that it holds the letters. */
const CONVINCING_WORDS = 3;

const LETTERS_LABEL =
  /^(?:as )?(?:sete |7 )?letras(?: do (?:dia|jogo|desafio)| são)?[*_"]*(?: ?[:=;,\t]| \p{Pd}| (?=\p{L}\P{L}+\p{L}\P{L}))[*_]*/iu;
const CENTRE_LABEL =
  /\(?(?:letra (?:central|do meio|obrigatória):?|centr(?:al|o)[*_]?[:;\t])[*_ ]*(\p{L})(?!\p{L})[*_).]*/iu;
const MARKED_LETTER = /[([*](\p{L})[)\]*]/gu;
const BETWEEN_LETTERS = /[\s,;.\p{Pd}*_"'“”()[\]/|•·]+/u;

export const isHive = (letters: string): boolean =>
  /^[a-zç]+$/.test(letters) && letters.length === HIVE_SIZE && new Set(letters).size === HIVE_SIZE;

/** Takes out a note such as "Letra central: O", and joins a bare "Letras:" to the line below it. */
function readLabels(lines: Line[]): { rest: Line[]; centre: string } {
  const rest: Line[] = [];
  let [centre, label] = ['', ''];
  for (const [index, line] of lines.entries()) {
    const note = index <= MAX_TITLE_LINES + 1 && !line.text.endsWith('"') && CENTRE_LABEL.exec(line.text);
    if (note) centre = fold(note[1] ?? '');
    const text = label + (note ? line.text.replace(note[0], '').trim() : line.text);
    label = index <= MAX_TITLE_LINES && /^[*_]*letras[*_]*:[*_]*$/i.test(text) ? text : '';
    if (!label && !/^[*_]*$/.test(text)) rest.push({ ...line, text });
  }
  return { rest, centre };
}

/** Some text read as a hive. The centre is the letter named, or the only one marked, or else the first. */
export function lettersIn(text: string, named = ''): { letters: string; declared: boolean; lone: boolean } {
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
  const isLabelled = label !== undefined && (pieces.length === 1 || isHive(letters));
  return { letters, declared: isSpelledOut || isLabelled, lone: pieces.length === 1 };
}

/** A layout for each line near the top. Nothing is judged yet. */
export function layoutsOf(lines: Line[], lexicon?: Lexicon): Layout[] {
  const { rest, centre } = readLabels(lines);
  return rest.slice(0, MAX_TITLE_LINES + 1).map((line, index) => {
    const word = /\p{L}{1,30}/u.exec(line.text)?.[0] ?? '';
    const isWord = fold(word) !== word.toLowerCase() || lexicon?.isWord(word);
    const wordiness = (isWord ? 2 : 0) + Number(/^\p{Lu}\p{Ll}/u.test(word));
    return {
      ...line,
      ...lettersIn(line.text, centre),
      wordiness,
      above: rest.slice(0, index),
      below: rest.slice(index + 1),
    };
  });
}

const wordsBelow = ({ letters, below }: Layout): string[] =>
  entriesOf(letters, below).map(({ text }) => text);

const isSound = (layout: Layout): boolean =>
  isHive(layout.letters) && wordsBelow(layout).every((word) => isPlayable(layout.letters, word));

/** Whether a line above a sound hive may be the letters instead, and the hive merely one of its words. */
function isRival(line: Layout, hive: Layout, isAmongWords: boolean): boolean {
  if (hive.declared || line.wordiness > hive.wordiness || (hive.ruled && !line.declared)) return false;
  const onlyHives = wordsBelow(hive).filter((word) => !isPlayable(line.letters, word)).length;
  if (isHive(line.letters))
    return (
      isPlayable(line.letters, hive.letters) ||
      onlyHives < (line.ruled || line.declared ? CONVINCING_WORDS : 1)
    );
  const shared = [...hive.letters].filter((letter) => line.letters.includes(letter)).length;
  const isSuspect = line.ruled || isAmongWords ? onlyHives < CONVINCING_WORDS : false;
  return line.declared || (line.lone && (shared >= NEAR_MISS_LETTERS || isSuspect));
}

/** The line to blame when no reading is sound: the first that does best on the earliest test. */
function likeliest(layouts: Layout[]): Layout | undefined {
  const tests: ((layout: Layout) => number | boolean)[] = [
    ({ declared }) => declared,
    ({ lone, ruled, letters }) => lone || ruled || isHive(letters),
    (layout) => wordsBelow(layout).filter((word) => isPlayable(layout.letters, word)).length,
    ({ ruled, lone }) => ruled && lone,
    ({ wordiness }) => -wordiness,
  ];
  return tests.reduce((left, test) => {
    const scores = left.map((layout) => Number(test(layout)));
    return left.filter((_, index) => scores[index] === Math.max(...scores));
  }, layouts)[0];
}

/** The likeliest layout, and then a sound one that its author may have meant instead. */
export function chooseLayout(layouts: Layout[]): [Layout?, Layout?] {
  const sound = layouts.filter(isSound);
  const [first, second] = sound;
  if (!first) return [likeliest(layouts)];
  const isUnderlined =
    second?.ruled && !first.ruled && second.below.length > 0 && second.above.at(-1)?.line === first.line;
  const hive = sound.find(({ declared }) => declared) ?? (isUnderlined ? second : first);
  const above = layouts.slice(0, layouts.indexOf(hive));
  const isAmongWords = above.filter(({ lone }) => lone).length > 1;
  if (above.some((line) => isRival(line, hive, isAmongWords))) return [likeliest(above), hive];
  // A real word over a jumble of its own letters: a title and its hive, or a hive and an odd pangram.
  const isInDoubt =
    hive === first && !first.declared && !first.ruled && second && first.wordiness - second.wordiness > 1;
  return isInDoubt ? [first, second] : [hive];
}

/** When the letters are given apart, the line that only says them again, if there is one. */
export function repeatOf(letters: string, layouts: Layout[]): Layout | undefined {
  return layouts.find((layout) => {
    if (layout.declared || !isHive(layout.letters)) return layout.declared;
    if (layout.above.some(({ text }) => isPlayable(letters, text))) return false;
    return (
      isPlayable(letters, layout.letters) &&
      (layout.ruled || (layout.letters === letters && layout.wordiness < 2))
    );
  });
}
