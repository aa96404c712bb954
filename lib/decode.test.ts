import fc from 'fast-check';
import { expect, test } from 'vitest';
import { decodeText } from './decode';

const TEXT = 'Lição — “maçã”\r\naçroime\r\n…';
const utf16 = (text) => Buffer.from(text, 'utf16le');

test.each([
  ['UTF-8', Buffer.from(TEXT)],
  ['UTF-8 with a BOM', Buffer.from(`\ufeff${TEXT}`)],
  ['UTF-16LE with a BOM', utf16(`\ufeff${TEXT}`)],
  ['UTF-16BE with a BOM', utf16(`\ufeff${TEXT}`).swap16()],
  ['UTF-16LE without a BOM', utf16(TEXT)],
  ['UTF-16BE without a BOM', utf16(TEXT).swap16()],
  ['Windows-1252', Buffer.from('Lição \x97 \x93maçã\x94\r\naçroime\r\n\x85', 'latin1')],
])('decodes %s', (_name, bytes) => {
  expect(decodeText(bytes)).toBe(TEXT);
});

test.each(['BMAEIOR', 'MZAEIOR', 'BMAEIOR\nRomã é fruta'])('%j is text', (text) => {
  for (const encoding of ['utf8', 'latin1']) expect(decodeText(Buffer.from(text, encoding))).toBe(text);
});

test('one stray byte spoils only its own place in a file that declares UTF-8', () => {
  expect(decodeText(Buffer.concat([Buffer.from('\ufeffmaçã'), Buffer.of(0xe7)]))).toBe('maçã\ufffd');
});

test('gives no text for a document or for binary data', () => {
  expect(decodeText(Buffer.from('%PDF-1.7'))).toBeNull();
  expect(decodeText(Uint8Array.of(1, 2, 3, 4, 5))).toBeNull();
});

test('any printable text survives UTF-8 and UTF-16', () => {
  fc.assert(
    fc.property(fc.string({ unit: 'grapheme' }), (text) => {
      expect(decodeText(Buffer.from(`\ufeff${text}`))).toBe(text);
      expect(decodeText(utf16(`\ufeff${text}`))).toBe(text);
    }),
  );
});
