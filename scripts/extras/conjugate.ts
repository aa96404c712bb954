const AFTER_THE_VOWEL =
  'r rei rás rá remos reis rão ria rias ríamos riam res rem rmos ndo mos ra ras ram sse sses ssem ste';

const ENDINGS = new Map([
  ['a', 'o as a am ei ou ava avas ávamos avam e es emos em ado ada ados adas ássemos'],
  ['e', 'o es e em i eu ia ias íamos iam a as amos am ido ida idos idas êssemos'],
  ['i', 'o es e em i iu ia ias íamos iam a as amos am ido ida idos idas íssemos'],
]);

/** The stem keeps its sound: "fico" and "fiquei", "desce" and "desça". */
function stemBefore(ending: string, stem: string, vowel: string): string {
  const isSoft = /^[eêií]/.test(ending);
  if (vowel !== 'a') return isSoft ? stem : stem.replace(/c$/, 'ç');
  if (/^(o|[ae][sm]?)$/.test(ending) && stem.endsWith('e')) return `${stem}i`;
  return isSoft ? stem.replace(/c$/, 'qu').replace(/g$/, 'gu') : stem;
}

/** A regular verb's forms. None for a word that does not end as an infinitive. */
export function conjugations(word: string): string[] {
  const [, stem = '', vowel = ''] = /^(.+)([aei])r$/.exec(word) ?? [];
  const endings = ENDINGS.get(vowel);
  if (!endings) return [];
  return [
    ...AFTER_THE_VOWEL.split(' ').map((ending) => stem + vowel + ending),
    ...endings.split(' ').map((ending) => stemBefore(ending, stem, vowel) + ending),
  ];
}
