export type BinaryKind = 'word' | 'spreadsheet' | 'rtf' | 'pdf' | 'image' | 'other';

/** How the files that people send by mistake begin, one character a byte. Each kind gets its own advice. */
const BEGINNINGS: [BinaryKind, string[]][] = [
  ['word', ['PK\x03\x04', '\xd0\xcf\x11\xe0']],
  ['rtf', ['{\\rtf']],
  ['pdf', ['%PDF-']],
  ['image', ['\x89PNG', '\xff\xd8\xff', 'GIF87a', 'GIF89a', 'II*\0', 'MM\0*']],
];

/** WebP, HEIC and AVIF give their name after a length. */
const IMAGE_CONTAINER = /^(RIFF.{4}WEBP|.{4}ftyp(hei|mif1|avif))/s;

/** Spreadsheets begin as documents do. The names of their parts tell them apart: XLSX, ODS and XLS. */
const SPREADSHEET_PART = /xl\/(workbook|worksheets|_rels)|opendocument\.spreadsheet|W\0o\0r\0k\0b\0o\0o\0k/;

/** The kind of document that a file's first bytes announce, if any. */
export function announcedKind(bytes: Uint8Array): BinaryKind | null {
  const start = String.fromCharCode(...bytes.subarray(0, 12));
  if (IMAGE_CONTAINER.test(start)) return 'image';
  const kind = BEGINNINGS.find(([, beginnings]) => beginnings.some((each) => start.startsWith(each)))?.[0];
  return kind === 'word' && SPREADSHEET_PART.test(new TextDecoder().decode(bytes))
    ? 'spreadsheet'
    : (kind ?? null);
}
