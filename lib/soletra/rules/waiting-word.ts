// A waiting word was typed on a device and has not yet been confirmed by the server. It is stored and sent as text:
// "PUZZLE WORD TIME TAG". Format 1 wrote only the first two parts.

export const OUTBOX_KEY = 'soletra-outbox';

/** The form field that carries waiting words. */
export const WAITING_FIELD = 'espera';

/** The form field that names the list in which a clue's index was read. */
export const LIST_FIELD = 'lista';

export const WORDS_PATH = '/api/soletra/palavras';

export const MAX_TYPED_LENGTH = 40;

export const WORDS_A_REQUEST = 200;

/** `at` is when it was typed, by the server's clock as the phone knows it; `playerTag` is its player's tag. */
export type WaitingWord = { puzzleId: string; word: string; at: number; playerTag: string };

export const encodeWaiting = ({ puzzleId, word, at, playerTag }: WaitingWord): string =>
  [puzzleId, word.replace(/\s/g, '_'), Math.round(at), playerTag].join(' ');

export function decodeWaiting(text: string): WaitingWord {
  const [puzzleId = '', word = '', at, playerTag = ''] = text.trim().split(' ');
  return { puzzleId, word, at: Number(at), playerTag };
}
