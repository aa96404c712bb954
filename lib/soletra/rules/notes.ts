// A word has one line, which is its clue until it is found and its meaning afterwards.
import { type Game, unfoundAnswers } from './game';
import { listName } from './list-name';
import { spellingsOf } from './puzzle';

export type LineOf = (spelling: string) => string | undefined;

/** `place` is the word's, in the list. It has a line, a start, or both. */
export type Clue = { place: number; length: number; line?: string; start?: string };

/** The line is '' for a word that has none. */
export type Meaning = [spelling: string, line: string];

/** The lines that a player has asked for or earned. Of the clues, the last is in hand, and their places are in `list`. */
export type Notes = { list: string; clues: Clue[]; cluesTaken: number; meanings: Meaning[] };

/** Half the word, rounded up, and always more than the two-letter starts give away. */
const startOf = (key: string): string => key.slice(0, Math.max(3, Math.ceil(key.length / 2)));

/** The spellings for which a puzzle's author wrote the line. */
type Authored = Pick<ReadonlySet<string>, 'has'>;

/** The spelling whose line is a word's clue. The author's line comes before the project's. */
export function cluedSpelling(text: string, lineOf: LineOf, authored?: Authored): string {
  const spellings = spellingsOf(text);
  return spellings.find((one) => authored?.has(one)) ?? spellings.find(lineOf) ?? spellings[0] ?? text;
}

/** The clues taken of words that are still unfound. */
function openClues(game: Game, lineOf: LineOf, authored?: Authored): Clue[] {
  const { clues, starts } = game.progress;
  if (clues.length === 0) return [];
  const places = new Map(game.answers.map(({ key }, place) => [key, place]));
  const unfound = new Map(unfoundAnswers(game).map(({ key, text }) => [key, text]));
  const started = new Set(starts);
  return clues.flatMap((key) => {
    const [text, place] = [unfound.get(key), places.get(key)];
    if (text === undefined || place === undefined) return [];
    const line = lineOf(cluedSpelling(text, lineOf, authored));
    return { place, length: key.length, line, start: started.has(key) || !line ? startOf(key) : undefined };
  });
}

const meaningsOf = (texts: string[], lineOf: LineOf): Meaning[] =>
  texts.flatMap(spellingsOf).map((spelling) => [spelling, lineOf(spelling) ?? '']);

/** With the meanings of the `latest` words found, or of all of them. */
export function notesOf(game: Game, lineOf: LineOf, latest = Infinity, authored?: Authored): Notes {
  const { found, clues } = game.progress;
  return {
    list: listName(game.answers),
    clues: openClues(game, lineOf, authored),
    cluesTaken: clues.length,
    meanings: meaningsOf(found.slice(Math.max(0, found.length - latest)), lineOf),
  };
}
