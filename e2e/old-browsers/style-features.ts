import type { Identifier } from '@mdn/browser-compat-data';
import { transformSync } from 'esbuild';
import { type Declaration, parse } from 'postcss';
import { OLDEST_BROWSERS } from '../../scripts/content/oldest-browsers';
import { isTooNew, MDN, partsOf } from './support';

const { properties, selectors, types, 'at-rules': atRules } = MDN.css;

const descendants = (feature: Identifier | undefined): [string, Identifier][] =>
  partsOf(feature).flatMap((part) => [part, ...descendants(part[1])]);

const TYPES = descendants(types);

function isNewFunction(name: string): boolean {
  const namesakes = TYPES.filter(([type]) => type === name);
  return namesakes.length > 0 && namesakes.every(([, feature]) => isTooNew(feature));
}

/** MDN files these under prose headings, and not by what is written. */
const NEW_VALUES = /\d([dsl]v(h|w|i|b|min|max)|cq\w+|r?lh)\b|\/ ?""$/;

const found = (text: string, pattern: RegExp): string[] =>
  [...text.matchAll(pattern)].map(([, name = '']) => name);

function inDeclaration({ prop, value }: Declaration): string[] {
  const property = properties?.[prop];
  if (isTooNew(property)) return [prop];
  const isNew =
    NEW_VALUES.test(value) ||
    found(value, /([\w-]+)\(/g).some(isNewFunction) ||
    value.split(' ').some((keyword) => isTooNew(property?.[keyword]));
  return isNew ? [`${prop}: ${value}`] : [];
}

/** A browser that drops a declaration uses the one before it. */
function hasFallback(declaration: Declaration): boolean {
  const before = declaration.prev();
  return before?.type === 'decl' && before.prop.replace('-webkit-', '') === declaration.prop;
}

const newPseudos = (selector: string): string[] =>
  found(selector, /:([\w-]+)/g).filter((name) => isTooNew(selectors?.[name]));

/** What a sheet uses, with no fallback beside it, that one of the oldest browsers lacks. */
export function newStyleFeatures(css: string): string[] {
  const printed = (target: string[]): string =>
    transformSync(css, { loader: 'css', target, minifyWhitespace: true }).code;
  const features = printed(OLDEST_BROWSERS) === printed([]) ? [] : ['syntax'];
  const sheet = parse(css);
  sheet.walkAtRules('supports', (asked) => void asked.remove());
  sheet.walk((node) => {
    if (node.type === 'decl' && !hasFallback(node)) features.push(...inDeclaration(node));
    if (node.type === 'atrule') {
      if (isTooNew(atRules?.[node.name])) features.push(`@${node.name}`);
      const asked = found(node.params, /\(([\w-]+)/g).filter((name) =>
        isTooNew(atRules?.[node.name]?.[name]),
      );
      if (node.name === 'media') features.push(...asked.map((name) => `@media (${name})`));
    }
    // One unknown selector takes the whole list with it.
    if (node.type === 'rule' && newPseudos(node.selector).length > 0)
      features.push(
        node.selectors[0] ?? '',
        ...node.selectors.slice(1).filter((one) => newPseudos(one).length === 0),
      );
  });
  return features;
}
