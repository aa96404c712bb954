// Shortens full names, and recognises them later from the short ones, which are all that a turma stores.

import { MAX_NAME_LENGTH } from '../../player/names';

/** School lists often drop accents, so names are compared without them. */
export const plain = (text: string): string => text.normalize('NFD').replace(/\p{M}/gu, '').toLowerCase();

export const isParticle = (word: string): boolean => /^(d[aeiou]s?|e)$/i.test(word);

const wordsOf = (name: string): string[] =>
  name.split(' ').filter((word, at) => at === 0 || !(isParticle(word) || /^\d+$/.test(word)));

const plainWords = (name: string): string[] => wordsOf(name).map(plain);

/** Whether the first names are equal, and the short name's other words or initials follow in the full one, in order. */
function wordsFit([first, ...rest]: string[], full: string[]): boolean {
  if (first !== full[0]) return false;
  let from = 0;
  return rest.every((part) => {
    const isInitial = /^.\.?$/.test(part);
    from = full.findIndex((word, at) => at > from && (isInitial ? word[0] === part[0] : word === part));
    return from > 0;
  });
}

export const fits = (short: string, full: string): boolean => wordsFit(plainWords(short), plainWords(full));

/** The first name alone, then with one later word or its initial, then with two. */
function shortForms(full: string): string[] {
  const [first = '', ...rest] = wordsOf(full);
  const forms = rest.map((word) => [`${word.charAt(0)}.`, word]);
  const pairs = forms.flatMap((earlier, at) =>
    forms.slice(at + 1).flatMap((later) => earlier.flatMap((a) => later.map((b) => `${a} ${b}`))),
  );
  const tails = [...forms.map(([initial]) => initial), ...rest, ...pairs.sort((a, b) => a.length - b.length)];
  return [first, ...tails.map((tail) => `${first} ${tail}`)].filter(
    ({ length }) => length <= MAX_NAME_LENGTH,
  );
}

/** For each full name, the least that tells it from the others and from `taken`. Namesakes get a number. */
export function shortNames(fullNames: string[], taken: string[]): string[] {
  const used = new Set(taken.map(plain));
  const everyone = [...fullNames, ...taken].map(plainWords);
  return fullNames.map((full, at) => {
    const forms = shortForms(full);
    const fitsNoOther = (form: string): boolean => {
      const words = plainWords(form);
      return !everyone.some((other, nth) => nth !== at && wordsFit(words, other));
    };
    const stem =
      forms.find(fitsNoOther) ??
      (full.length <= MAX_NAME_LENGTH ? full : (forms[1] ?? full.slice(0, MAX_NAME_LENGTH).trim()));
    let name = stem;
    for (let nth = 2; used.has(plain(name)); nth++)
      name = `${stem.slice(0, MAX_NAME_LENGTH - 3).trim()} ${nth}`;
    used.add(plain(name));
    return name;
  });
}
