import { redirect } from 'next/navigation';
import { today } from '@/app/_site/server/clock';
import { missingPage } from '@/app/_site/server/page';
import { siteStore } from '@/app/_site/server/store';
import { dayAt, isDay } from '@/lib/calendar/day';
import { customSource, type Gone, isCustomId, loadPuzzle } from '@/lib/soletra/custom/record';
import { FIRST_DAY } from '@/lib/soletra/words/daily';
import { dailySource, type Source } from '@/lib/soletra/words/source';

export const puzzlePath = (id: string): string => (id === today() ? '/soletra' : `/soletra/${id}`);

/** The only gate to a daily puzzle: the future stays shut. */
export function isOpenDay(text: string): boolean {
  const now = today();
  return text === now || (isDay(text) && text >= FIRST_DAY && text < now);
}

const MAX_CLOCK_STEP_MS = 3_600_000;

/** A day that a page may already have been served for, by a clock that has since stepped back or by another instance's. */
export const isAboutToOpen = (text: string): boolean =>
  text !== today() && text === dayAt(Date.now() + MAX_CLOCK_STEP_MS);

export const isPuzzleId = (id: string): boolean => isOpenDay(id) || isCustomId(id);

export async function findPuzzle(id: string): Promise<Source | null> {
  if (isOpenDay(id)) return dailySource(id);
  return isCustomId(id) ? customSource(await siteStore(), id) : null;
}

/** Why a custom puzzle is no more, if somebody removed it. */
export const whyGone = async (id: string): Promise<Gone | undefined> =>
  isCustomId(id) ? (await loadPuzzle(await siteStore(), id)).gone : undefined;

/** The puzzle with this id, or else the page that says why there is none. */
export const openPuzzle = async (id: string): Promise<Source> =>
  (await findPuzzle(id)) ?? ((await whyGone(id)) ? redirect(puzzlePath(id)) : missingPage());

export const authorPath = (id: string): string => `/soletra/${id}/editar`;

export const reportPath = (id: string): string => `/soletra/${id}/denunciar`;
