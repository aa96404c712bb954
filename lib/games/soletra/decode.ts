export type BinaryKind = 'word' | 'pdf' | 'image' | 'other';

/** How files begin, one character a byte. */
const SIGNATURES: [BinaryKind, string][] = [
  ['word', 'PK\x03\x04'],
  ['word', '\xd0\xcf\x11\xe0'],
  ['word', '{\\rtf'],
  ['pdf', '%PDF-'],
  ['image', '\x89PNG'],
  ['image', '\xff\xd8\xff'],
  ['image', 'GIF87a'],
  ['image', 'GIF89a'],
  ['image', 'II*\0'],
  ['image', 'MM\0*'],
];

/** WebP, HEIC and AVIF give their name after a length. */
const IMAGE_CONTAINER = /^(RIFF.{4}WEBP|.{4}ftyp(hei|mif1|avif))/s;

/** Bytes 0x80 to 0x9f, the only ones in which Windows-1252 differs from Unicode's first 256 characters. */
const WINDOWS_1252_HIGH = '€\ufffd‚ƒ„…†‡ˆ‰Š‹Œ\ufffdŽ\ufffd\ufffd‘’“”•–—˜™š›œ\ufffdžŸ';

const CONTROL_CHARACTER = /[^\P{Cc}\t\n\v\f\r\u0085]/u;

/** The kind of document that a file's first bytes announce, if any. */
export function announcedKind(bytes: Uint8Array): BinaryKind | null {
  const start = String.fromCharCode(...bytes.subarray(0, 12));
  if (IMAGE_CONTAINER.test(start)) return 'image';
  return SIGNATURES.find(([, signature]) => start.startsWith(signature))?.[0] ?? null;
}

export const looksLikeText = (text: string): boolean => !CONTROL_CHARACTER.test(text);

type ByteOrder = 'little' | 'big';

/** Without a byte order mark, Latin text in UTF-16 still shows by the zero in every other byte. */
function utf16Order(bytes: Uint8Array): ByteOrder | null {
  if (bytes[0] === 0xff && bytes[1] === 0xfe) return 'little';
  if (bytes[0] === 0xfe && bytes[1] === 0xff) return 'big';
  if (bytes[1] === 0 && bytes[3] === 0) return 'little';
  if (bytes[0] === 0 && bytes[2] === 0) return 'big';
  return null;
}

// Some edge runtimes' TextDecoder knows UTF-8 alone, so the other two encodings are spelt out here.
function decodeUtf16(bytes: Uint8Array, order: ByteOrder): string {
  const view = new DataView(bytes.buffer, bytes.byteOffset, bytes.byteLength);
  let text = '';
  for (let offset = 0; offset + 1 < bytes.length; offset += 2) {
    text += String.fromCharCode(view.getUint16(offset, order === 'little'));
  }
  return text;
}

function decodeWindows1252(bytes: Uint8Array): string {
  return Array.from(bytes, (byte) => WINDOWS_1252_HIGH[byte - 0x80] ?? String.fromCharCode(byte)).join('');
}

function decodeEightBit(bytes: Uint8Array): string {
  const declaresUtf8 = bytes[0] === 0xef && bytes[1] === 0xbb && bytes[2] === 0xbf;
  try {
    return new TextDecoder('utf-8', { fatal: !declaresUtf8 }).decode(bytes);
  } catch {
    return decodeWindows1252(bytes);
  }
}

/** A file's text, from UTF-8, UTF-16 or Windows-1252, or null when it is not a text file. */
export function decodeText(bytes: Uint8Array): string | null {
  if (announcedKind(bytes)) return null;
  const order = utf16Order(bytes);
  const text = order ? decodeUtf16(bytes, order) : decodeEightBit(bytes);
  return looksLikeText(text) ? text.replace(/^\ufeff/, '') : null;
}
