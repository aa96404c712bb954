// A key as people see it: five words, and the ways in which they type or paste them.
import { hmac } from '@noble/hashes/hmac';
import { sha256 } from '@noble/hashes/sha2';
import { VOCABULARY } from './vocabulary';

/** Each of 2,048 words carries 11 bits, so a key has 55. */
export const KEY_LENGTH = 5;

/** Room for the whole message in which a key is sent. */
export const MAX_TYPED_KEY = 600;

/** Words of the vocabulary, spelled with their accents. */
export type Key = string[];

const plain = (text: string): string =>
  text
    .normalize('NFKD')
    .replace(/\p{M}|\p{Cf}/gu, '')
    .toLowerCase();

const SPELLINGS = new Map(VOCABULARY.map((word) => [plain(word), word]));

/** The form in which a key is hashed, and in which it follows the `#` of a link. */
export const keyText = (key: Key): string => plain(key.join('-'));

export function deriveKey(siteSecret: string, seed: string): Key {
  const bytes = new DataView(Uint8Array.from(hmac(sha256, siteSecret, `key words:${seed}`)).buffer);
  return Array.from(
    { length: KEY_LENGTH },
    (_, at) => VOCABULARY[bytes.getUint16(2 * at) % VOCABULARY.length] ?? '',
  );
}

/** Splits words that were typed with no spaces. No word begins another, so there is at most one way. */
function unglued(text: string): string[] | null {
  if (text === '') return [];
  const word = [4, 5, 6, 7, 8].map((length) => text.slice(0, length)).find((start) => SPELLINGS.has(start));
  const rest = word && unglued(text.slice(word.length));
  return word && rest ? [word, ...rest] : null;
}

const wordsIn = (text: string): string[] =>
  (text.match(/\p{L}+/gu) ?? []).flatMap((word) => unglued(word) ?? word);

/** The words of the only unbroken run of the vocabulary that has a key's length. */
function onlyKeyAmong(words: string[]): string[] | undefined {
  const runs = words
    .map((word) => (SPELLINGS.has(word) ? word : '|'))
    .join(' ')
    .split('|')
    .map(wordsIn);
  const keys = runs.filter((run) => run.length === KEY_LENGTH);
  return new Set(keys.map(String)).size === 1 ? keys[0] : undefined;
}

export type KeyFault =
  { fault: 'too-long' } | { fault: 'unknown-words'; words: string[] } | { fault: 'count'; count: number };

/** Finds a key in what was typed or pasted: the words alone, a link, or a message that holds either. */
export function readKey(typed: string): Key | KeyFault {
  if (typed.length > MAX_TYPED_KEY) return { fault: 'too-long' };
  const text = plain(typed).replaceAll('%23', '#').replaceAll('%20', '-');
  const words = wordsIn(/entrar\S*#([\p{L}-]+)/u.exec(text)?.[1] ?? text);
  // In a message, a line break or a colon may be all that parts the key from an ordinary word of the vocabulary.
  const found = onlyKeyAmong(words) ?? onlyKeyAmong(wordsIn(text.replace(/[\n:.!?]/g, ' x ')));
  if (found) return found.map((word) => SPELLINGS.get(word) ?? word);
  const unknown = words.filter((word) => !SPELLINGS.has(word));
  return unknown.length > 0
    ? { fault: 'unknown-words', words: unknown }
    : { fault: 'count', count: words.length };
}
