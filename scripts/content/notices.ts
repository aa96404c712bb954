import { existsSync, readdirSync, readFileSync } from 'node:fs';
import { createRequire } from 'node:module';
import { join } from 'node:path';
import { z } from 'zod';
import { inProject, PROJECT_ROOT } from '../setup/project.mjs';

const INTRODUCTION = `Licenças de terceiros

Este site usa as fontes, as listas de palavras e as bibliotecas abaixo. Cada aviso está na língua original.
A lista inclui tudo o que vem dentro de cada biblioteca, mesmo as partes que o site não usa.`;

/** The font and the word lists are kept in the repository, with their notices beside them. */
const REPOSITORY_NOTICES = {
  'app/_site/styles/fraunces-LICENSE.txt': 'Fraunces',
  'content/words/README.md': 'Listas de palavras',
  'content/words/LICENSE-VERO': 'VERO',
  'content/words/LICENSE-LGPL-3': 'VERO (LGPL-3.0)',
  'content/words/LICENSE-GPL-3': 'VERO (GPL-3.0)',
  'content/words/LICENSE-MPL-2.0': 'VERO (MPL-2.0)',
};

/** Their runtime goes into the Cloudflare worker. Their dependencies only build it. */
const EDGE_ADAPTER = ['@opennextjs/cloudflare', '@opennextjs/aws'];

const NOTICE_FILE = /^(licen[cs]e|notice|copying)(?!.*\.([cm]?[jt]s|map)$)|\.(license|legal)\.txt$/i;

const Manifest = z.object({
  name: z.string(),
  version: z.string(),
  license: z.string().optional(),
  dependencies: z.record(z.string(), z.string()).default({}),
});

type Notice = { owner: string; text: string };

const readManifest = (folder: string): z.infer<typeof Manifest> =>
  Manifest.parse(JSON.parse(readFileSync(join(folder, 'package.json'), 'utf8')));

/** The folder in which Node finds a package when code in `from` imports it. */
function packageFolder(name: string, from: string): string {
  const folder = createRequire(join(from, 'package.json'))
    .resolve.paths(`${name}/package.json`)
    ?.map((modules) => join(modules, name))
    .find((candidate) => existsSync(candidate));
  if (!folder) throw new Error(`${name}, which ${from} needs, is not installed.`);
  return folder;
}

const dependencyFolders = (folder: string): string[] =>
  Object.keys(readManifest(folder).dependencies).map((name) => packageFolder(name, folder));

/** Subfolders count, because Next carries copies of other libraries, each with its own notice. */
function noticeFiles(folder: string, prefix = ''): string[] {
  return readdirSync(join(folder, prefix), { withFileTypes: true }).flatMap((entry) => {
    if (!entry.isDirectory()) return NOTICE_FILE.test(entry.name) ? [prefix + entry.name] : [];
    return entry.name === 'node_modules' ? [] : noticeFiles(folder, `${prefix}${entry.name}/`);
  });
}

function packageNotices(folder: string): Notice[] {
  const { name, version, license } = readManifest(folder);
  const files = noticeFiles(folder);
  if (files.length > 0)
    return files.map((file) => ({
      owner: `${name} ${version} (${file})`,
      text: readFileSync(join(folder, file), 'utf8'),
    }));
  if (!license) throw new Error(`${name} has no licence file, and its package.json names no licence.`);
  return [{ owner: `${name} ${version}`, text: `Licença declarada no pacote: ${license}` }];
}

/** Each text is printed once, under the names of all who use it. */
function format(notices: Notice[]): string {
  const ownersByText = new Map<string, Set<string>>();
  for (const { owner, text } of notices)
    ownersByText.set(text, (ownersByText.get(text) ?? new Set<string>()).add(owner));
  const sections = [...ownersByText].map(([text, owners]) => `${[...owners].join('\n')}\n\n${text.trim()}`);
  return `${[INTRODUCTION, ...sections].join(`\n\n${'='.repeat(40)}\n`)}\n`;
}

/**
 * The notices of everything that the built site may hold: the font, the word lists, and the installed
 * packages that `dependencies` or `bundledFiles` lead to. `bundledFiles` are a bundle's inputs, from the
 * project's root; they bring in the libraries that are only development dependencies, such as Workbox.
 */
export function thirdPartyNotices(bundledFiles: string[]): string {
  const bundled = bundledFiles.flatMap((file) => /^.*node_modules\/(?:@[^/]+\/)?[^/]+/.exec(file) ?? []);
  const folders = new Set([...dependencyFolders(PROJECT_ROOT), ...bundled.map((path) => inProject(path))]);
  // A loop over a set also visits what is added on the way, so this reaches every level.
  for (const folder of folders) for (const dependency of dependencyFolders(folder)) folders.add(dependency);
  if (process.env.VARANDA_EDGE)
    for (const name of EDGE_ADAPTER) folders.add(packageFolder(name, PROJECT_ROOT));
  return format([
    ...Object.entries(REPOSITORY_NOTICES).map(([path, owner]) => ({
      owner,
      text: readFileSync(inProject(path), 'utf8'),
    })),
    ...[...folders].sort().flatMap(packageNotices),
  ]);
}
