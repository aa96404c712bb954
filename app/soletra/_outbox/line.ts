// A word on its way to the server, as a line of text. The first two parts are all that format 1 wrote.

export const OUTBOX_KEY = 'soletra-outbox';

/** The form field that carries lines. */
export const WAITING_FIELD = 'espera';

/** The form field that names the list in which a clue's place was read. */
export const LIST_FIELD = 'lista';

export const WORDS_PATH = '/api/soletra/palavras';

export const LINES_A_REQUEST = 200;

/** `at` is when it was typed, by the server's clock as the phone knows it; `owner` is its player's tag. */
export type WaitingWord = { puzzleId: string; word: string; at: number; owner: string };

export const toLine = ({ puzzleId, word, at, owner }: WaitingWord): string =>
  [puzzleId, word.replace(/\s/g, '_'), Math.round(at), owner].join(' ');

export function fromLine(line: string): WaitingWord {
  const [puzzleId = '', word = '', at, owner = ''] = line.trim().split(' ');
  return { puzzleId, word, at: Number(at), owner };
}
