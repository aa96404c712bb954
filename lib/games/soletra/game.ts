import type { Day } from '@/lib/calendar/day';
import { accept, type Result, refuse } from '@/lib/result';
import { type QuickRefusal, refusalOfKey, typedKey } from './guess';
import {
  type Answer,
  answersOf,
  keyOfText,
  type Puzzle,
  SPELLING_SEPARATOR,
  spellingsOf,
  toAnswer,
} from './puzzle';

/** What a player did with a puzzle: only what cannot be rebuilt from its file. */
export type Progress = {
  letters: string;
  /** As shown, in the order found. */
  found: string[];
  /** Real words that are not on the list. They score nothing. */
  extras: string[];
  firstWordOn: Day | null;
  ended: boolean;
  hinted: boolean;
  /** The keys of the words whose first letters were revealed. */
  clues: string[];
};

export type Game = { answers: Answer[]; progress: Progress };

export type Move =
  | { type: 'guess'; typed: string; today: Day }
  | { type: 'hints' }
  | { type: 'clue'; cluesTaken: number }
  | { type: 'quit' };

export type Refusal = QuickRefusal | 'unlisted' | 'ended';

/** The spellings of a real word, by its key. None for anything else. */
export type Dictionary = (key: string) => string[];

export const MAX_EXTRAS = 1000;

export const start = (puzzle: Puzzle): Game =>
  resume(puzzle, {
    letters: puzzle.letters,
    found: [],
    extras: [],
    firstWordOn: null,
    ended: false,
    hinted: false,
    clues: [],
  });

/** Words already found stay answers, even if the puzzle's file has lost them since. */
export function resume(puzzle: Puzzle, progress: Progress): Game {
  const listed = answersOf(puzzle);
  const isIntact = progress.found.every((found) => listed.some(({ text }) => text === found));
  const answers = isIntact
    ? listed
    : answersOf({ ...puzzle, words: [...puzzle.words, ...progress.found.flatMap(spellingsOf)] });
  const ended = progress.ended || progress.found.length >= answers.length;
  // An extra that has since joined the list must be free to be found.
  const keys = new Set(answers.map(({ key }) => key));
  const extras = progress.extras.filter((text) => !keys.has(keyOfText(progress.letters, text)));
  return { answers, progress: { ...progress, extras, ended } };
}

export const foundAnswers = ({ answers, progress }: Game): Answer[] =>
  progress.found.map(
    (found) => answers.find(({ text }) => text === found) ?? toAnswer(progress.letters, found),
  );

export function unfoundAnswers(game: Game): Answer[] {
  const foundKeys = new Set(foundAnswers(game).map(({ key }) => key));
  return game.answers.filter(({ key }) => !foundKeys.has(key));
}

/** Clues take the shortest word and the longest in turn. */
export function nextClueWord(game: Game): Answer | undefined {
  const { clues } = game.progress;
  return unfoundAnswers(game)
    .filter(({ key }) => !clues.includes(key))
    .at(clues.length % 2 === 0 ? 0 : -1);
}

export function play(game: Game, move: Move, dictionary: Dictionary = () => []): Result<Game, Refusal> {
  if (game.progress.ended) return refuse('ended');
  switch (move.type) {
    case 'guess':
      return guess(game, move.typed, move.today, dictionary);
    case 'hints':
      return accept(advance(game, { hinted: true }));
    case 'clue':
      return accept(takeClue(game, move.cluesTaken));
    case 'quit':
      return accept(advance(game, { ended: true }));
  }
}

const advance = (game: Game, changes: Partial<Progress>): Game => ({
  answers: game.answers,
  progress: { ...game.progress, ...changes },
});

function takeClue(game: Game, cluesTaken: number): Game {
  const { clues } = game.progress;
  const word = nextClueWord(game);
  return word && cluesTaken === clues.length
    ? advance(game, { hinted: true, clues: [...clues, word.key] })
    : game;
}

function guess(game: Game, typed: string, today: Day, dictionary: Dictionary): Result<Game, Refusal> {
  const { answers, progress } = game;
  const texts = answers.map((answer) => answer.text);
  const key = typedKey(progress.letters, typed, texts);
  const refusal = refusalOfKey(progress.letters, key, [...progress.found, ...progress.extras]);
  if (refusal) return refuse(refusal);
  const answer = answers.find((candidate) => candidate.key === key);
  if (!answer) {
    const spellings = dictionary(key);
    const asTyped = typed.trim().toLowerCase().normalize('NFC');
    const extra = spellings.includes(asTyped) ? asTyped : spellings.join(SPELLING_SEPARATOR);
    return extra
      ? accept(advance(game, { extras: [...progress.extras, extra].slice(-MAX_EXTRAS) }))
      : refuse('unlisted');
  }
  const found = [...progress.found, answer.text];
  return accept(
    advance(game, {
      found,
      firstWordOn: progress.firstWordOn ?? today,
      ended: found.length === answers.length,
    }),
  );
}
