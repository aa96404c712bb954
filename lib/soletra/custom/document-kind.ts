import { fileTypeFromBuffer } from 'file-type/core';
import type { BinaryKind } from './puzzle-faults';
import { textOf } from './puzzle-lines';

/** The formats that people send by mistake, grouped by the advice that they get. */
const FORMATS: [BinaryKind, string[]][] = [
  ['word', ['docx', 'odt', 'pptx', 'odp', 'zip', 'cfb']],
  ['spreadsheet', ['xlsx', 'xlsm', 'ods']],
  ['rtf', ['rtf']],
  ['pdf', ['pdf']],
  ['image', ['png', 'apng', 'jpg', 'gif', 'tif', 'webp', 'heic', 'avif']],
];

/** The kind of document that was sent instead of plain text, if any. */
export async function documentKind(bytes: Uint8Array, fileName = ''): Promise<BinaryKind | undefined> {
  // The library throws on a damaged archive, which `textOf` then refuses as not being text.
  const format = (await fileTypeFromBuffer(bytes).catch(() => undefined))?.ext ?? '';
  // Old Word and Excel files share one container format.
  if (format === 'cfb' && /\.xls$/i.test(fileName)) return 'spreadsheet';
  // A hive's letters may begin with GIF.
  if (format === 'gif' && typeof textOf(bytes) === 'string') return undefined;
  return FORMATS.find(([, formats]) => formats.includes(format))?.[0];
}
