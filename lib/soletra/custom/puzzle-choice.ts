import { isHive, type Layout } from './puzzle-layout';
import { isPlayable } from './word-list';

/** A lone word that has this many of a hive's letters may be a mistyped hive. */
const NEAR_MISS_LETTERS = 5;
/** This many words that only one line can spell settle that it holds the letters. */
const CONVINCING_WORDS = 3;

const isSound = (layout: Layout): boolean =>
  isHive(layout.letters) && layout.words.every((word) => isPlayable(layout.letters, word));

/** Whether a line above a valid hive could be the real letters, with that hive being one of its words. */
function isRival(line: Layout, hive: Layout, isAmongWords: boolean): boolean {
  // Letters written with gaps are never taken for a title, even if their label looks like one.
  const isSpelledOut = line.declared && !line.lone && line.letters.length > NEAR_MISS_LETTERS;
  if (hive.declared || (line.wordiness > hive.wordiness && !isSpelledOut) || (hive.ruled && !line.declared))
    return false;
  const onlyHives = hive.words.filter((word) => !isPlayable(line.letters, word)).length;
  if (isHive(line.letters))
    return (
      isPlayable(line.letters, hive.letters) ||
      onlyHives < (line.ruled || line.declared ? CONVINCING_WORDS : 1)
    );
  const shared = [...hive.letters].filter((letter) => line.letters.includes(letter)).length;
  const isSuspect = (line.ruled || isAmongWords) && onlyHives < CONVINCING_WORDS;
  return line.declared || (line.lone && (shared >= NEAR_MISS_LETTERS || isSuspect));
}

/** When no layout is valid, picks the line to report as the faulty letters. Earlier criteria weigh more. */
function likeliest(layouts: Layout[]): Layout | undefined {
  const hasJumble = layouts.some(
    ({ lone, letters, wordiness }) => lone && wordiness < 2 && new Set(letters).size > NEAR_MISS_LETTERS,
  );
  const tests: ((layout: Layout) => number | boolean)[] = [
    ({ declared }) => declared,
    // Beside a line that looks like a hive, "Letras: revisão final" is a title.
    ({ labelled }) => labelled && !hasJumble,
    ({ lone, ruled, letters }) => lone || ruled || isHive(letters),
    (layout) => layout.words.filter((word) => isPlayable(layout.letters, word)).length,
    ({ ruled, lone }) => ruled && lone,
    ({ wordiness }) => -wordiness,
  ];
  return tests.reduce((left, test) => {
    const scores = left.map((layout) => Number(test(layout)));
    return left.filter((_, index) => scores[index] === Math.max(...scores));
  }, layouts)[0];
}

/** The likeliest layout, followed by another valid one if the text is ambiguous. */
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
  // A real word above an anagram of it is ambiguous: either line could be the hive.
  const isInDoubt =
    hive === first && !first.declared && !first.ruled && second && first.wordiness - second.wordiness > 1;
  return isInDoubt ? [first, second] : [hive];
}

/** When the form gives the letters in their own field, finds the line of the text that repeats them. */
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
