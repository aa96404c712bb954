// A teacher's list of words with no letters, and the hives that hold most of it.
import { fold, MIN_WORD_LENGTH } from '../rules/letters';
import { everydayHives, everydayWords } from '../words/bank';
import { type Lexicon, MAX_WORDS } from './puzzle-faults';
import { TITLE_LABEL } from './puzzle-file';
import { type Layout, layoutsOf } from './puzzle-layout';
import { meaningfulLines, unwrap } from './puzzle-lines';
import { type Entry, entriesOf, isPlayable } from './word-list';

const HIVES_OFFERED = 3;
/** Among hives that hold as many of the words, a few are compared, and the nearest to this many everyday words wins. */
const IDEAL_SIZE = 30;
const TIES_COMPARED = 8;
const ALPHABET = 'abcdefghijklmnopqrstuvwxyzç';

export type Lesson = { title: string; entries: Entry[] };

/** A label, gaps, dashes below, or a jumble that spells one of the words, show that a line was meant as the letters. */
const isMeantAsLetters = ({ declared, labelled, lone, ruled, wordiness, letters, words }: Layout): boolean =>
  declared ||
  labelled ||
  (lone && wordiness < 2 && (ruled || words.some((word) => isPlayable(letters, word))));

/** Null unless the text is a list of words, with no line that was meant as the letters. */
export function readLesson(text: string, lexicon: Lexicon): Lesson | null {
  const lines = meaningfulLines(text);
  if (layoutsOf(lines, lexicon).some(isMeantAsLetters)) return null;
  const [first = '', second = ''] = lines.map((line) => line.text);
  const isPhrase = (line: string): boolean =>
    /^[^,;:=(\t\p{Pd}]*\p{L} [\p{L}\d][^,;:=(\t\p{Pd}]*$/u.test(line);
  const isTitled = TITLE_LABEL.test(first) || (isPhrase(first) && second !== '' && !isPhrase(second));
  // Whatever stands above a sheet's header is its heading.
  const firstRow = lines.findIndex(({ hasClueColumn }) => hasClueColumn);
  const entries = entriesOf(
    (word) => word.length >= MIN_WORD_LENGTH,
    lines.slice(firstRow < 0 ? Number(isTitled) : firstRow),
  );
  if (
    entries.length === 0 ||
    (entries.length === 1 && !lexicon.isWord(entries[0]?.text ?? '')) ||
    entries.length > MAX_WORDS
  )
    return null;
  return { title: isTitled ? unwrap(first.replace(TITLE_LABEL, '')) : '', entries };
}

/** A bit for each letter. Any other character sets a bit that no hive has. */
const maskOf = (folded: string): number =>
  [...folded].reduce((mask, letter) => mask | (1 << ALPHABET.indexOf(letter)), 0);

export type Offer = { letters: string; words: string[] };

/** The hives, centre first, that hold most of the words. Each holds some word that each better one lacks. */
export function bestHives(typed: string[]): Offer[] {
  const words = [...new Set(typed.map((word) => word.toLowerCase()))]
    .map((text) => ({ text, key: fold(text) }))
    .filter(({ key }) => key.length >= MIN_WORD_LENGTH)
    .map(({ text, key }) => ({ text, mask: maskOf(key), maskWithC: maskOf(key.replaceAll('ç', 'c')) }));
  let left = everydayHives().flatMap((set): Offer[] => {
    const [outside, which] = [~maskOf(set), set.includes('ç') ? 'mask' : 'maskWithC'] as const;
    const within = words.filter((word) => (word[which] & outside) === 0);
    return [...set].flatMap((centre) => {
      const bit = maskOf(centre);
      const held = within.filter((word) => word[which] & bit).map(({ text }) => text);
      return held.length > 0 ? { letters: centre + set.replace(centre, ''), words: held } : [];
    });
  });
  left.sort((a, b) => b.words.length - a.words.length);
  const offers: Offer[] = [];
  while (offers.length < HIVES_OFFERED) {
    const [best] = left
      .slice(0, TIES_COMPARED)
      .filter((offer) => offer.words.length === left[0]?.words.length)
      .map((offer) => ({ offer, distance: Math.abs(everydayWords(offer.letters).length - IDEAL_SIZE) }))
      .sort((a, b) => a.distance - b.distance);
    if (!best) break;
    offers.push(best.offer);
    const held = new Set(best.offer.words);
    left = left.filter((offer) => offer.words.some((word) => !held.has(word)));
  }
  return offers;
}
