import { createRequire } from 'node:module';
import type { BrowserName, CompatData, Identifier } from '@mdn/browser-compat-data';
import { OLDEST_BROWSERS } from '../../scripts/content/oldest-browsers';

/** MDN's tables of what each browser has. */
export const MDN: CompatData = createRequire(import.meta.url)('@mdn/browser-compat-data');

const BROWSERS = OLDEST_BROWSERS.map((target) => ({
  name: target.replace(/[\d.]+/, '').replace('ios', 'safari_ios') as BrowserName,
  version: Number(target.replace(/\D+/, '')),
}));

/** Whether one of the oldest browsers lacks a feature, or has it only under another name or behind a flag. */
export function isTooNew(feature: Identifier | undefined): boolean {
  const support = feature?.__compat?.support;
  if (!support) return false;
  return BROWSERS.some(
    ({ name, version }) =>
      ![support[name] ?? []]
        .flat()
        .some(
          ({ version_added: added, version_removed: removed, prefix, alternative_name: alias, flags }) =>
            !(prefix || alias || flags) &&
            Number(String(added).replace('≤', '')) <= version &&
            !(Number(removed) <= version),
        ),
  );
}

export const partsOf = (feature: Identifier | undefined): [name: string, part: Identifier][] =>
  Object.entries(feature ?? {}).filter((entry): entry is [string, Identifier] => entry[0] !== '__compat');
