// A word has one definition, which is shown as a clue before it is found and as a meaning afterwards.
import { type Game, listName, unfoundAnswers } from './game';
import { spellingsOf } from './puzzle';

export type DefinitionOf = (spelling: string) => string | undefined;

/** `place` is the word's index in the list and `line` its definition. Devices store clues under these names. */
export type Clue = { place: number; length: number; line?: string; start?: string };

/** The definition is '' for a word that has none. */
export type Meaning = [spelling: string, definition: string];

/** The definitions that a player may see. The last clue is the one on show. `list` names the list that they index. */
export type Notes = { list: string; clues: Clue[]; cluesTaken: number; meanings: Meaning[] };

/** Half the word, rounded up, and always more than the two-letter starts give away. */
const startOf = (key: string): string => key.slice(0, Math.max(3, Math.ceil(key.length / 2)));

/** The spellings for which a puzzle's author wrote the definition. */
type Authored = Pick<ReadonlySet<string>, 'has'>;

/** The spelling whose definition is a word's clue. The author's definition is preferred to the site's. */
export function cluedSpelling(text: string, definitionOf: DefinitionOf, authored?: Authored): string {
  const spellings = spellingsOf(text);
  return spellings.find((one) => authored?.has(one)) ?? spellings.find(definitionOf) ?? spellings[0] ?? text;
}

/** The clues taken of words that are still unfound. */
function openClues(game: Game, definitionOf: DefinitionOf, authored?: Authored): Clue[] {
  const { clues, starts } = game.progress;
  if (clues.length === 0) return [];
  const indexes = new Map(game.answers.map(({ key }, index) => [key, index]));
  const unfound = new Map(unfoundAnswers(game).map(({ key, text }) => [key, text]));
  const started = new Set(starts);
  return clues.flatMap((key) => {
    const [text, place] = [unfound.get(key), indexes.get(key)];
    if (text === undefined || place === undefined) return [];
    const line = definitionOf(cluedSpelling(text, definitionOf, authored));
    return { place, length: key.length, line, start: started.has(key) || !line ? startOf(key) : undefined };
  });
}

const meaningsOf = (texts: string[], definitionOf: DefinitionOf): Meaning[] =>
  texts.flatMap(spellingsOf).map((spelling) => [spelling, definitionOf(spelling) ?? '']);

/** With the meanings of the `latest` words found, or of all of them. */
export function notesOf(
  game: Game,
  definitionOf: DefinitionOf,
  latest = Infinity,
  authored?: Authored,
): Notes {
  const { found, clues } = game.progress;
  return {
    list: listName(game.answers),
    clues: openClues(game, definitionOf, authored),
    cluesTaken: clues.length,
    meanings: meaningsOf(found.slice(Math.max(0, found.length - latest)), definitionOf),
  };
}
