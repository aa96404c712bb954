import { ContentError } from './files';
import { EXPECTED_WORD, readWordFile, WORD } from './word-file';

export type WordBank = {
  /** The words that puzzles ask for. */
  required: Set<string>;
  /** The easier of those. */
  everyday: Set<string>;
  /** Dictionary forms that too few players know: accepted as extras only. */
  rare: Set<string>;
  /** Sensitive and offensive words, which are never an answer. */
  barred: Set<string>;
  /** Accepted as extras only. */
  sensitive: Set<string>;
  /** Never accepted. */
  offensive: Set<string>;
};

function readList(contentDir: string, list: string): string[] {
  const lines = readWordFile(contentDir, `${list}.txt`);
  const problems = lines
    .filter(({ text }) => !WORD.test(text))
    .map(({ place, text }) => `${place}: "${text}" should be ${EXPECTED_WORD}`);
  if (problems.length > 0) throw new ContentError(problems);
  return lines.map(({ text }) => text);
}

/** A list overrides those read after it, so that barring a word or making it optional takes one line. */
export function readWordBank(contentDir: string): WordBank {
  const listed = new Set<string>();
  const read = (list: string): Set<string> => {
    const words = new Set(readList(contentDir, list).filter((word) => !listed.has(word)));
    for (const word of words) listed.add(word);
    return words;
  };
  const offensive = read('offensive');
  const sensitive = read('sensitive');
  const rare = read('rare');
  const everyday = read('everyday');
  const required = new Set([...everyday, ...read('known')]);
  return { required, everyday, rare, barred: new Set([...sensitive, ...offensive]), sensitive, offensive };
}
