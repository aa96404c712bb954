import { today } from '@/app/_server/clock';
import { missingPage } from '@/app/_server/page';
import { isDay } from '@/lib/calendar/day';
import { FIRST_DAY } from '@/lib/content/daily';
import { dailySource, type Source } from '@/lib/content/source';
import { customSource, isCustomId } from '@/lib/records/puzzle';
import { siteStore } from '@/lib/store/open';

export const puzzlePath = (id: string): string => (id === today() ? '/soletra' : `/soletra/${id}`);

/** The only gate to a daily puzzle: the future stays shut. */
export function isOpenDay(text: string): boolean {
  const now = today();
  return text === now || (isDay(text) && text >= FIRST_DAY && text < now);
}

export const isPuzzleId = (id: string): boolean => isOpenDay(id) || isCustomId(id);

export async function findPuzzle(id: string): Promise<Source | null> {
  if (isOpenDay(id)) return dailySource(id);
  return isCustomId(id) ? customSource(await siteStore(), id) : null;
}

/** The puzzle with this id, or else the 404 page. */
export const openPuzzle = async (id: string): Promise<Source> => (await findPuzzle(id)) ?? missingPage();
