import { cpSync, readdirSync, rmSync } from 'node:fs';
import { join } from 'node:path';
import { FormClient, type FormPage } from '@/e2e/support/form-client';
import { invitationIn } from '@/e2e/support/invitation';
import { nowHeader } from '@/e2e/support/now';
import { type Site, startSite } from '@/e2e/support/site';
import { answersOf } from '@/lib/soletra/rules/puzzle';
import { dailyPuzzle } from '@/lib/soletra/words/daily';
import { MAX_MEMBERS } from '@/lib/turma/roster';
import { node, runStep } from '../../../scripts/setup/commands.mjs';
import { copyProject } from '../../../scripts/setup/copy-project.mjs';
import { inProject } from '../../../scripts/setup/project.mjs';
import { precompress } from '../../../scripts/setup/static-files.mjs';

/** A Sunday, which has the most words. */
export const DAY = '2026-12-20';
export const INSTANT = `${DAY}T15:00:00Z`;
export const NOW = nowHeader(INSTANT);
export const WORDS = answersOf(dailyPuzzle(DAY)).map(({ key }) => key);

export type Subject = {
  name: string;
  path: string;
  /** Whichever button keeps the game going. A page that is only read has none. */
  button?: RegExp;
  /** Fills a new site, and gives the page's address and the player whose view is measured. */
  prepare?(site: Site): Promise<{ path: string; cookie: string }>;
  cookie?: string;
  typed?: (moveNumber: number) => Record<string, string>;
  root?: string;
};

export const GAMES: Subject[] = [
  {
    name: 'Soletra',
    path: '/soletra',
    button: /^Enviar$/,
    typed: (moveNumber) => ({ palavra: WORDS[moveNumber] ?? '' }),
  },
  { name: 'Blackjack', path: '/blackjack', button: /^(Parar|Apostar \d+)$/, typed: () => ({ aposta: '10' }) },
  { name: 'Trinta e Um', path: '/trinta-e-um', button: /^(Jogar|Manter|Nova rodada|Revanche)$/ },
  // Against the strong bots, which cost the most. A card's button has the card in its text, around the word.
  {
    name: 'Batida',
    path: '/batida',
    button: /^Contra robôs|Comprar|Descartar|^Ficar assim|^Nova rodada|^Revanche/,
  },
];

/** Sixty members who have each found some words. Gives the last of them. */
async function fullTurma(site: Site): Promise<{ path: string; cookie: string }> {
  let [path, cookie] = ['/turma', ''];
  let door = path;
  for (let nth = 0; nth < MAX_MEMBERS; nth++) {
    const player = newPlayer(site);
    const typed = { turma: '7º ano B', nome: `Estudante ${nth + 1}` };
    const page = await player.press(await player.open(door), /^(Criar turma|Entrar)$/, typed);
    if (nth === 0) door = invitationIn(page.html);
    ({ path } = page);
    const board = await player.open('/soletra');
    for (const palavra of WORDS.slice(nth % 20, (nth % 20) + 1 + (nth % 9)))
      await player.press(board, 'Enviar', { palavra });
    ({ cookie } = player);
  }
  return { path, cookie };
}

export const PAGES: Subject[] = [
  { name: 'front page', path: '/', prepare: async (site) => ({ ...(await fullTurma(site)), path: '/' }) },
  { name: 'turma of 60', path: '/turma', prepare: fullTurma },
];

/** How many moves one player can make in any subject without ending the game. */
export const MOVES_A_PLAYER = WORDS.length - 1;

export async function buildBaseline(root: string): Promise<Subject> {
  copyProject(root);
  const app = join(root, 'app');
  // Only the routes go: the middleware and the build step use other files there.
  for (const name of readdirSync(app, { recursive: true, encoding: 'utf8' })) {
    if (/^(?!_)(.*[\\/])?(page|route|layout|not-found|error|manifest)\.tsx?$/.test(name))
      rmSync(join(app, name));
  }
  cpSync(inProject('e2e/bench/baseline'), app, { recursive: true });
  await runStep('Building the baseline', node('node_modules/next/dist/bin/next', 'build'), {
    cwd: root,
    env: { NEXT_TELEMETRY_DISABLED: '1' },
  });
  precompress(root);
  return { name: 'bare page', path: '/', button: /^Add$/, root };
}

export const serve = ({ root }: { root?: string }, dataDir?: string): Promise<Site> =>
  startSite({ root, dataDir, env: { RATE_LIMIT: 'off' } });

export const newPlayer = ({ url }: Site): FormClient => new FormClient(url, NOW);

/** One accepted move and the page after it. */
export async function move(
  subject: Subject,
  player: FormClient,
  page: FormPage,
  moveNumber: number,
): Promise<FormPage> {
  const next = await player.press(page, subject.button ?? '', subject.typed?.(moveNumber));
  if (next.status !== 200 || /falha=|aviso=(?!found)/.test(next.path))
    throw new Error(`A move led to ${next.path}.`);
  return next;
}

export const median = (values: number[]): number =>
  [...values].sort((a, b) => a - b)[values.length >> 1] ?? Number.NaN;
