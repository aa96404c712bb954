// VERO often files a plural or a diminutive apart from its word, or under a verb, so they are made by rule.
// The rules also make forms that do not exist. That is harmless unless one is spelt like another word.

type Rule = readonly [ending: RegExp, replacements: readonly string[]];

const PLURALS: Rule[] = [
  [/ão$/, ['ões', 'ãos', 'ães']],
  [/m$/, ['ns']],
  [/l$/, ['is']],
  [/(?<=[rz])$/, ['es']],
  [/$/, ['s']],
];

const GENDERS: Rule[] = [
  [/ão$/, ['ona']],
  [/(?<=..)ona$/, ['ão']],
  [/o$/, ['a']],
  [/a$/, ['o']],
];

const DEGREES: Rule[] = [
  [/ão$/, ['ãozinho', 'õezinho', 'ãozão']],
  [/c[ao]$/, ['quinho', 'quinha', 'cão', 'cona', 'caço', 'caça']],
  [/g[ao]$/, ['guinho', 'guinha', 'gão', 'gona', 'gaço', 'gaça']],
  [/ç[ao]$/, ['cinho', 'cinha', 'ção', 'çona']],
  [/[aeo]$/, ['inho', 'inha', 'ão', 'ona', 'aço', 'aça', 'íssimo', 'íssima']],
];

function applyFirst(rules: Rule[], word: string): string[] {
  const rule = rules.find(([ending]) => ending.test(word));
  return rule ? rule[1].map((replacement) => word.replace(rule[0], replacement)) : [];
}

export const withPlurals = (word: string): string[] => [word, ...applyFirst(PLURALS, word)];

/** A noun or adjective in each gender, size and number. */
export const inflections = (word: string): string[] =>
  [word, ...applyFirst(GENDERS, word)]
    .flatMap((form) => [
      form,
      `${form}zinho`,
      `${form}zinha`,
      `${form}zão`,
      `${form}zona`,
      ...applyFirst(DEGREES, form),
    ])
    .flatMap(withPlurals);
