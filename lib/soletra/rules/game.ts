import { deriveToken } from '../../bytes';
import type { Day } from '../../calendar/day';
import { accept, type Result, refuse } from '../../result';
import { isExtra, judge, type RealWord, type Refusal, uniteByKey, uniteWords, type Words } from './guess';
import { isSameHive } from './letters';
import { type Answer, answersOf, keyOfText, type Puzzle, spellingsOf, toAnswer } from './puzzle';

/** What a player did with a puzzle: only what cannot be rebuilt from its file. */
export type Progress = Words & {
  letters: string;
  firstWordOn: Day | null;
  /** The keys of the words found on a later date than that. */
  later: string[];
  /** The date on which each word or extra was found, by key. Only a custom puzzle keeps it, for its last day. */
  foundOn?: [string, Day][];
  /** The date on which each clue was first taken, by key. It too is kept only for a custom puzzle. */
  cluedOn?: [string, Day][];
  /** When the player asked for the answers. Absent if they have not, or did so before this was recorded. */
  endedAt?: number;
  /** Whether the counts of unfound words were asked for. */
  hinted: boolean;
  /** The keys of the words for which a clue was taken, the latest asked for last. */
  clues: string[];
  /** Those of `clues` whose first letters were revealed too. */
  starts: string[];
};

export type Game = { answers: Answer[]; progress: Progress };

export type Move =
  /** `at` is when a waiting word was typed, and `today` the date for which the word counts. */
  | { type: 'guess'; typed: string; today: Day; at?: number }
  | { type: 'hints' }
  | { type: 'next-clue'; cluesTaken: number }
  | { type: 'clue'; index: number; withStart: boolean; list?: string }
  | { type: 'quit'; at?: number };

export type Dictionary = (key: string) => RealWord | undefined;

export const start = (puzzle: Puzzle): Game =>
  resume(puzzle, {
    letters: puzzle.letters,
    found: [],
    extras: [],
    firstWordOn: null,
    later: [],
    ended: false,
    hinted: false,
    clues: [],
    starts: [],
  });

/** Words already found stay answers, even if the puzzle's file has lost them since. */
export function resume(puzzle: Puzzle, progress: Progress): Game {
  const listed = answersOf(puzzle);
  const texts = new Set(listed.map(({ text }) => text));
  const isIntact = progress.found.every((found) => texts.has(found));
  const answers = isIntact
    ? listed
    : answersOf({ ...puzzle, words: [...puzzle.words, ...progress.found.flatMap(spellingsOf)] });
  const ended = progress.ended || progress.found.length >= answers.length;
  // An extra that has since joined the list must be free to be found.
  const keys = new Set(answers.map(({ key }) => key));
  const extras = progress.extras.filter((text) => !keys.has(keyOfText(progress.letters, text)));
  return { answers, progress: { ...progress, extras, ended } };
}

/** An extra that the puzzle has since listed counts as found. */
export function withListedExtras(puzzle: Puzzle, progress: Progress): Progress {
  if (progress.extras.length === 0) return progress;
  const keysOf = (texts: string[]): Set<string> =>
    new Set(texts.map((text) => keyOfText(puzzle.letters, text)));
  const [extras, found] = [keysOf(progress.extras), keysOf(progress.found)];
  const listed = answersOf(puzzle).filter(({ key }) => extras.has(key) && !found.has(key));
  return { ...progress, found: [...progress.found, ...listed.map(({ text }) => text)] };
}

export function foundAnswers({ answers, progress }: Game): Answer[] {
  const byText = new Map(answers.map((answer) => [answer.text, answer]));
  return progress.found.map((found) => byText.get(found) ?? toAnswer(progress.letters, found));
}

export function unfoundAnswers(game: Game): Answer[] {
  const foundKeys = new Set(foundAnswers(game).map(({ key }) => key));
  return game.answers.filter(({ key }) => !foundKeys.has(key));
}

/** Clues take the shortest word and the longest in turn. */
export function nextClueWord(game: Game): Answer | undefined {
  const { clues } = game.progress;
  const taken = new Set(clues);
  return unfoundAnswers(game)
    .filter(({ key }) => !taken.has(key))
    .at(clues.length % 2 === 0 ? 0 : -1);
}

/** Whether the list is unchanged since the page loaded. A request that names no list is accepted. */
export const isSameList = ({ answers }: Game, list?: string): boolean => !list || list === listName(answers);

/** A word that waited on one device still counts if the puzzle was ended on another after it was typed. */
const wasTypedBeforeEnd = ({ progress }: Game, move: Move): boolean =>
  move.type === 'guess' && move.at !== undefined && move.at < (progress.endedAt ?? Infinity);

export function play(
  game: Game,
  move: Move,
  dictionary: Dictionary = () => undefined,
): Result<Game, Refusal> {
  if (game.progress.ended && !wasTypedBeforeEnd(game, move)) return refuse('ended');
  switch (move.type) {
    case 'guess':
      return guess(game, move.typed, move.today, dictionary);
    case 'hints':
      return accept(advance(game, { hinted: true }));
    case 'next-clue': {
      const isFresh = move.cluesTaken === game.progress.clues.length;
      return accept(takeClue(game, isFresh ? nextClueWord(game) : undefined, false));
    }
    case 'clue': {
      if (!isSameList(game, move.list)) return accept(game);
      const word = unfoundAnswers(game).find((answer) => answer === game.answers[move.index]);
      return accept(takeClue(game, word, move.withStart));
    }
    case 'quit':
      return accept(advance(game, { ended: true, endedAt: move.at }));
  }
}

const advance = (game: Game, changes: Partial<Progress>): Game => ({
  answers: game.answers,
  progress: { ...game.progress, ...changes },
});

/** Asking again for a word's clue shows it again and does not count as another clue. */
function takeClue(game: Game, word: Answer | undefined, withStart: boolean): Game {
  if (!word) return game;
  const { clues, starts } = game.progress;
  const addsStart = withStart && !starts.includes(word.key);
  if (clues.at(-1) === word.key && !addsStart) return game;
  return advance(game, {
    clues: [...clues.filter((key) => key !== word.key), word.key],
    starts: addsStart ? [...starts, word.key] : starts,
  });
}

/** Dates the clues that `after` has gained since `before`. */
export function withClueDates(before: Game, after: Game, today: Day): Game {
  const taken = new Set(before.progress.clues);
  const dates = after.progress.clues.flatMap((key): [string, Day][] =>
    taken.has(key) ? [] : [[key, today]],
  );
  return dates.length > 0
    ? advance(after, { cluedOn: earliest(after.progress.cluedOn ?? [], dates) })
    : after;
}

function guess(game: Game, typed: string, today: Day, realWord: Dictionary): Result<Game, Refusal> {
  const { answers, progress } = game;
  const answer = (key: string): string | undefined => answers.find((one) => one.key === key)?.text;
  const lookup = { letters: progress.letters, totalWords: answers.length, answer, realWord };
  const { verdict, words } = judge(lookup, { ...progress, ended: false }, typed);
  const { found, extras } = words;
  const ended = progress.ended || words.ended;
  const dated = (texts: string[]): Pick<Progress, 'foundOn'> =>
    progress.foundOn
      ? {
          foundOn: earliest(
            progress.foundOn,
            texts.map((text) => [keyOfText(progress.letters, text), today]),
          ),
        }
      : {};
  if (isExtra(verdict))
    return accept(
      advance(game, { extras, ...dated(extras.filter((text) => !progress.extras.includes(text))) }),
    );
  if (verdict !== 'found' && verdict !== 'repeated') return refuse(verdict);
  // A word that was kept waiting may be older than those from another device, or than its own repeat from there.
  const word = judge(lookup, { found: [], extras: [], ended: false }, typed).words.found;
  const dates = uniteDates(progress.letters, progress, { found: word, firstWordOn: today, later: [] });
  const isEarlier = dates.firstWordOn !== progress.firstWordOn || dates.later.length < progress.later.length;
  const wordKeys = word.map((text) => keyOfText(progress.letters, text));
  const isDatedLater = progress.foundOn?.some(([key, day]) => wordKeys.includes(key) && today < day);
  if (verdict === 'repeated' && (word.length === 0 || !(isEarlier || isDatedLater))) return refuse(verdict);
  return accept(advance(game, { found, ended, ...dates, ...dated(word) }));
}

/** Each key once, with the earliest of its dates. */
function earliest(...sides: [string, Day][][]): [string, Day][] {
  const dates = new Map<string, Day>();
  for (const [key, day] of sides.flat()) if (day <= (dates.get(key) ?? day)) dates.set(key, day);
  return [...dates];
}

type Dates = Pick<Progress, 'firstWordOn' | 'later'>;

/** Merges the dates of two sets of words. A word counts as later unless either set found it on the earliest date. */
export function uniteDates(letters: string, ...sides: (Dates & Pick<Progress, 'found'>)[]): Dates {
  const firstWordOn = sides.flatMap((side) => side.firstWordOn ?? []).sort()[0] ?? null;
  const [first, later] = [new Set<string>(), new Set<string>()];
  for (const side of sides) {
    const own = new Set(side.later);
    for (const key of side.found.map((text) => keyOfText(letters, text)))
      (side.firstWordOn === firstWordOn && !own.has(key) ? first : later).add(key);
  }
  return { firstWordOn, later: [...later].filter((key) => !first.has(key)) };
}

/** A short digest of a word list. An index is valid only for the list with the same name. */
export const listName = (answers: Answer[]): string =>
  deriveToken('list', answers.map(({ key }) => key).join()).slice(0, 4);

/** Merges one puzzle's progress from two devices. Merging again changes nothing. */
export function mergeProgress(a: Progress, b: Progress): Progress {
  const [fuller, lesser] = b.found.length > a.found.length ? [b, a] : [a, b];
  const other = isSameHive(a.letters, b.letters)
    ? lesser
    : { ...lesser, found: [], extras: [], clues: [], starts: [] };
  const ends = [a.endedAt ?? [], b.endedAt ?? []].flat();
  return {
    letters: fuller.letters,
    ...(ends.length > 0 && { endedAt: Math.min(...ends) }),
    ...uniteWords(fuller.letters, fuller, other),
    ...uniteDates(fuller.letters, fuller, other),
    ...((a.foundOn || b.foundOn) && { foundOn: earliest(fuller.foundOn ?? [], other.foundOn ?? []) }),
    ...((a.cluedOn || b.cluedOn) && { cluedOn: earliest(fuller.cluedOn ?? [], other.cluedOn ?? []) }),
    hinted: a.hinted || b.hinted,
    clues: uniteByKey(fuller.letters, fuller.clues, other.clues),
    starts: uniteByKey(fuller.letters, fuller.starts, other.starts),
  };
}
