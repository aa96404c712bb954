import { readFileSync } from 'node:fs';
import { expect, test } from 'vitest';
import { documentKind } from './document-kind';

const kindOf = (start, name?) => documentKind(Buffer.from(start.padEnd(200), 'latin1'), name);
const OLD_OFFICE = '\xd0\xcf\x11\xe0\xa1\xb1\x1a\xe1';

/** The start of a ZIP archive whose first entry is stored uncompressed. */
function zip(name, content) {
  const header = Buffer.alloc(30);
  header.write('PK\x03\x04');
  header.writeUInt32LE(content.length, 18);
  header.writeUInt32LE(content.length, 22);
  header.writeUInt16LE(name.length, 26);
  return header.toString('latin1') + name + content;
}
const office = (type) =>
  zip(
    '[Content_Types].xml',
    `<Override ContentType="application/vnd.openxmlformats-officedocument.${type}.main+xml"/>`,
  );

test.each([
  ['word', 'a.docx', office('wordprocessingml.document')],
  ['word', 'a.doc', OLD_OFFICE],
  ['spreadsheet', 'a.xlsx', office('spreadsheetml.sheet')],
  ['spreadsheet', 'a.ods', zip('mimetype', 'application/vnd.oasis.opendocument.spreadsheet')],
  ['spreadsheet', 'a.xls', OLD_OFFICE],
  ['rtf', 'a.txt', '{\\rtf1'],
  ['pdf', 'a.pdf', '%PDF-1.4'],
  ['image', 'a.png', readFileSync('public/icon-192.png', 'latin1')],
  ['image', 'a.jpg', '\xff\xd8\xff\xe0'],
  ['image', 'a.gif', 'GIF89a\x01\0\x01\0'],
  ['image', 'a.webp', 'RIFF\n\0\0\0WEBP'],
  ['image', 'a.heic', '\0\0\0\x18ftypheic'],
])('the advice for %s is given to %s', async (kind, name, start) => {
  expect(await kindOf(start, name)).toBe(kind);
});

test.each(['BMAEIOR', 'MZAEIOR', 'GIFAERO'])('a text that begins with %s is no document', async (letters) => {
  expect(await kindOf(`${letters}\n---\n`)).toBeUndefined();
});
