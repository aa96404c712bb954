export type BinaryKind = 'word' | 'pdf' | 'image' | 'other';

/** How the files that people send by mistake begin, one character a byte. Each kind gets its own advice. */
const BEGINNINGS: [BinaryKind, string[]][] = [
  ['word', ['PK\x03\x04', '\xd0\xcf\x11\xe0', '{\\rtf']],
  ['pdf', ['%PDF-']],
  ['image', ['\x89PNG', '\xff\xd8\xff', 'GIF87a', 'GIF89a', 'II*\0', 'MM\0*']],
];

/** WebP, HEIC and AVIF give their name after a length. */
const IMAGE_CONTAINER = /^(RIFF.{4}WEBP|.{4}ftyp(hei|mif1|avif))/s;

/** The kind of document that a file's first bytes announce, if any. */
export function announcedKind(bytes: Uint8Array): BinaryKind | null {
  const start = String.fromCharCode(...bytes.subarray(0, 12));
  if (IMAGE_CONTAINER.test(start)) return 'image';
  return BEGINNINGS.find(([, beginnings]) => beginnings.some((each) => start.startsWith(each)))?.[0] ?? null;
}
