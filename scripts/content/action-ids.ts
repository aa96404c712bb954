import { createHash } from 'node:crypto';
import { readdirSync, readFileSync } from 'node:fs';
import { transformSync } from 'esbuild';
import { inProject } from '../setup/project.mjs';

/** A byte with a bit for each declared argument, and a hash of the key, the file and the name. */
function actionId(key: string, file: string, name: string, argumentCount: number): string {
  const declared = (0x80 - (0x80 >> argumentCount)).toString(16).padStart(2, '0');
  return declared + createHash('sha1').update(`${key}${file}:${name}`).digest('hex');
}

/** The ids that Next will give the actions. The middleware is built beside them, too early to read Next's own list. */
export function actionIds(key: string): string[] {
  return readdirSync(inProject('app'), { recursive: true, encoding: 'utf8' })
    .map((path) => `app/${path.replaceAll('\\', '/')}`)
    .filter((file) => /\.tsx?$/.test(file))
    .flatMap((file) => {
      const source = readFileSync(inProject(file), 'utf8');
      if (!/^'use server'/m.test(source)) return [];
      const { code } = transformSync(source, { loader: 'tsx' });
      return [...code.matchAll(/^export async function (\w+)\((.*?)\)/gm)].map(([, name = '', list = '']) =>
        actionId(key, file, name, list.split(',').filter(Boolean).length),
      );
    })
    .sort();
}
