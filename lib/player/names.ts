// The names that people type for themselves: tidying them, and telling when two are the same.

export const MAX_NAME_LENGTH = 20;
/** Limits the combining marks that a name can hold. */
const CODE_UNITS_A_LETTER = 6;

export type NameFault = 'name-too-long' | 'name-repeated';

/** Drops control and direction characters, keeping the joiners that emoji and some scripts need. */
export function tidyName(typed: string): string {
  const name = typed
    .normalize('NFC')
    .replace(/\s+/g, ' ')
    .replace(/(?!\u200c|\u200d)[\p{Cc}\p{Cf}\p{Cs}\u115f\u1160\u2800\u3164\uffa0]/gu, '')
    .replace(/ +/g, ' ')
    .trim();
  return /[\p{L}\p{N}\p{S}\p{P}]/u.test(name) ? name : '';
}

/**
 * The form in which names are compared. Invisible characters are removed first, since one may stand between a
 * letter and its accent.
 */
const asRead = (name: string): string =>
  tidyName(name.replace(/\p{Default_Ignorable_Code_Point}/gu, '').normalize('NFKC')).toLowerCase();

export const isSameName = (a: string, b: string): boolean => asRead(a) === asRead(b);

/** Counts characters as people do: an emoji, or a letter with its accents, is one. */
export const isLongerThan = (text: string, limit: number): boolean =>
  text.length > limit * CODE_UNITS_A_LETTER || [...new Intl.Segmenter().segment(text)].length > limit;

export function nameFault(name: string, taken: string[]): NameFault | null {
  if (isLongerThan(name, MAX_NAME_LENGTH)) return 'name-too-long';
  return taken.some((other) => isSameName(other, name)) ? 'name-repeated' : null;
}
