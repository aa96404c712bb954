// What the site's owner sees of puzzles, turmas and tables, and how one is taken down by its link.
import { readCode } from '../play/code';
import { takeDownTurma } from '../player/turmas';
import { readPuzzle, stillThere, type Titled, takeDownPuzzle } from '../records/puzzle';
import { dismissReports, listReports, type Reported } from '../records/puzzle-reports';
import { readTable } from '../records/table';
import { takeDownTable, wasTakenDown } from '../records/takedown';
import { readRoster } from '../records/turma';
import { onPrimary, type Store } from '../store/store';
import { isClosed } from '../turma/roster';

const REPORTS_A_PAGE = 20;

/** Something that can be taken down, with all the text that players wrote in it. */
export type Target = { id: string; texts: string[] } & (
  | { kind: 'puzzle'; title: string; isReported: boolean }
  | { kind: 'turma'; title: string }
  | { kind: 'table'; game: string }
);

/** Why a link leads nowhere: the owner took it down, its author deleted it, its members left, or nothing is known. */
export type Absence = 'taken-down' | 'deleted' | 'closed' | 'missing';

const puzzleIdIn = (pasted: string): string | undefined => /desafio-[\da-f]{16}/.exec(pasted)?.[0];

async function findPuzzle(store: Store, id: string): Promise<Target | Absence> {
  const [{ stored, gone }, reports] = await Promise.all([readPuzzle(store, id), listReports(store)]);
  if (!stored) return gone ?? 'missing';
  const clues = new Map(stored.clues);
  return {
    kind: 'puzzle',
    id,
    title: stored.title,
    texts: stored.words.map((word) => (clues.has(word) ? `${word} (${clues.get(word)})` : word)),
    isReported: reports.some((report) => report.id === id),
  };
}

async function findTurmaOrTable(store: Store, code: string): Promise<Target | Absence> {
  const [roster, { table }] = await Promise.all([readRoster(store, code), readTable(store, code)]);
  const texts = (roster ?? table)?.members.map(({ name }) => name) ?? [];
  if (roster && !isClosed(roster)) return { kind: 'turma', id: roster.id, title: roster.title, texts };
  if (table) return { kind: 'table', id: code, game: table.match.game, texts };
  if (await wasTakenDown(store, roster?.id ?? code)) return 'taken-down';
  return roster ? 'closed' : 'missing';
}

/** What a link or a code leads to now, as it was pasted. */
export async function findTarget(store: Store, pasted: string): Promise<Target | Absence> {
  const [id, code] = [puzzleIdIn(pasted), readCode(pasted)];
  if (id) return findPuzzle(onPrimary(store), id);
  return code ? findTurmaOrTable(onPrimary(store), code) : 'missing';
}

/** Does nothing to what has gone already. `findTarget` then tells which happened. */
export async function takeDown(store: Store, pasted: string): Promise<void> {
  const target = await findTarget(store, pasted);
  if (typeof target === 'string') return;
  const removers = { puzzle: takeDownPuzzle, turma: takeDownTurma, table: takeDownTable };
  await removers[target.kind](onPrimary(store), target.id);
}

/** Dismisses a puzzle's reports. False if the link leads to no puzzle that is still there. */
export async function keepPuzzle(store: Store, pasted: string): Promise<boolean> {
  const id = puzzleIdIn(pasted);
  if (!id) return false;
  await dismissReports(store, id);
  return (await stillThere(store, [{ id }])).length > 0;
}

export type ReportsPage = {
  reports: (Reported & Titled)[];
  total: number;
  page: number;
  pages: number;
};

/** One page of the reported puzzles that are still there. Pages count from 1, and one past the end is the last. */
export async function reportsPage(store: Store, asked: number): Promise<ReportsPage> {
  const all = await stillThere(store, await listReports(onPrimary(store)));
  const pages = Math.max(1, Math.ceil(all.length / REPORTS_A_PAGE));
  const page = Math.min(pages, Math.max(1, Math.floor(asked) || 1));
  const reports = all.slice((page - 1) * REPORTS_A_PAGE, page * REPORTS_A_PAGE);
  return { reports, total: all.length, page, pages };
}
