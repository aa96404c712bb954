import { transformSync } from 'esbuild';
import { OLDEST_BROWSERS } from '../../scripts/content/oldest-browsers';
import { isTooNew, MDN, partsOf } from './support';

const BUILT_INS = partsOf(MDN.javascript.builtins);
const OWNERS = [...BUILT_INS, ...partsOf(MDN.api)];

const MEMBERS = OWNERS.flatMap(([owner, feature]) =>
  partsOf(feature).map(([name, member]) => ({
    owner,
    name: name.replace('_static', ''),
    isNew: isTooNew(member),
    isOwnerNew: isTooNew(feature),
  })),
);

const OLD_NAMES = new Set(MEMBERS.filter(({ isNew }) => !isNew).map(({ name }) => name));
const NEW_MEMBERS = MEMBERS.filter(({ isNew, isOwnerNew }) => isNew && !isOwnerNew);
const NEW_PAIRS = new Set(NEW_MEMBERS.map(({ owner, name }) => `${owner}.${name}`));
/** Minified code has no types, so a method is told only by a name that nothing older bears. */
const NEW_METHODS = new Set(NEW_MEMBERS.map(({ name }) => name).filter((name) => !OLD_NAMES.has(name)));
const NEW_GLOBALS = new Set([
  ...OWNERS.filter(([, feature]) => isTooNew(feature)).map(([name]) => name),
  ...NEW_MEMBERS.filter(({ owner, name }) => owner === 'Window' && NEW_METHODS.has(name)).map(
    ({ name }) => name,
  ),
]);

/** The language's own methods that an oldest browser lacks. */
export const NEW_BUILT_INS = NEW_MEMBERS.filter(({ owner }) => BUILT_INS.some(([name]) => name === owner));

/** esbuild counts `\p{…}` as supported only with the latest Unicode tables. */
const PROPERTY_ESCAPES = { 'regexp-unicode-property-escapes': true };

/** Syntax is too new if esbuild would have to rewrite it. */
function hasNewSyntax(code: string): boolean {
  const printed = (target: string[]): string =>
    transformSync(code, { target, supported: PROPERTY_ESCAPES, minifyWhitespace: true }).code;
  return printed(OLDEST_BROWSERS) !== printed(['esnext']);
}

/** What a script uses that one of the oldest browsers lacks. */
export function newScriptFeatures(code: string): string[] {
  const named = (pattern: RegExp, among: Set<string>): string[] =>
    [...code.matchAll(pattern)].map(([, name = '']) => name).filter((name) => among.has(name));
  return [
    ...(hasNewSyntax(code) ? ['syntax'] : []),
    ...(/\(\?<[=!]/.test(code) ? ['lookbehind'] : []),
    ...named(/\b([A-Z]\w+\.\w+)/g, NEW_PAIRS),
    ...named(/\.(\w+)(?=\()/g, NEW_METHODS).map((name) => `.${name}()`),
    ...named(/(?<![\w$.])(\w+)(?=\(|\.\w)/g, NEW_GLOBALS),
  ];
}
