import iconv from 'iconv-lite';
import { detect } from 'jschardet';

/** Among all the encodings that the detector knows, it often mistakes Windows-1252 for a relative. */
const ENCODINGS = ['UTF-8', 'windows-1252', 'UTF-16', 'UTF-16LE', 'UTF-16BE'];

/** A file's text, or null when it is not a text file. The detector is large: import this only to read a file. */
export function decodeText(bytes: Uint8Array): string | null {
  // The detector takes a text that begins with BM or MZ for a picture or a program, so it starts after the first word.
  const firstWord = /^(?:[A-Za-z]{2}(?=.))*/s.exec(String.fromCharCode(...bytes.subarray(0, 40)))?.[0] ?? '';
  const { encoding } = detect(bytes.subarray(firstWord.length), { detectEncodings: ENCODINGS });
  return encoding && iconv.decode(bytes, encoding);
}
