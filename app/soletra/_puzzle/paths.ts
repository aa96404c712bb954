import { redirect } from 'next/navigation';
import { today } from '@/app/_site/server/clock';
import { missingPage } from '@/app/_site/server/page';
import { siteStore } from '@/app/_site/server/store';
import { customSource, type Gone, isCustomId, loadPuzzle } from '@/lib/soletra/custom/record';
import { isOpenDay } from '@/lib/soletra/words/daily';
import { dailySource, type Source } from '@/lib/soletra/words/source';

export const puzzlePath = (id: string): string => (id === today() ? '/soletra' : `/soletra/${id}`);

export const isPuzzleId = (id: string): boolean => isOpenDay(id, today()) || isCustomId(id);

export async function findPuzzle(id: string): Promise<Source | null> {
  if (isOpenDay(id, today())) return dailySource(id);
  return isCustomId(id) ? customSource(await siteStore(), id) : null;
}

/** Who removed a custom puzzle, if anyone did. */
export const whyGone = async (id: string): Promise<Gone | undefined> =>
  isCustomId(id) ? (await loadPuzzle(await siteStore(), id)).gone : undefined;

/** The puzzle with this id, or else the page that says why there is none. */
export const openPuzzle = async (id: string): Promise<Source> =>
  (await findPuzzle(id)) ?? ((await whyGone(id)) ? redirect(puzzlePath(id)) : missingPage());

export const authorPath = (id: string): string => `/soletra/${id}/editar`;

export const reportPath = (id: string): string => `/soletra/${id}/denunciar`;
