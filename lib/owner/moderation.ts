// What the site's owner sees of the things that players write, and how one is taken down by its link.

import { featuresOf } from '../games/feature';
import type { Absence, Moderated, Reported, Target } from '../games/moderation';
import type { Site } from '../player/feature';
import { onPrimary } from '../store/store';

const REPORTS_A_PAGE = 20;

/** `feature` is the id of the feature that holds it. */
export type Found = Target & { feature: string };

/** A replica could show the owner something that they have just taken down. */
const fresh = (site: Site): Site => ({ ...site, store: onPrimary(site.store) });

async function find(site: Site, pasted: string): Promise<{ target: Found; moderated: Moderated } | Absence> {
  for (const { id, moderated } of featuresOf(site)) {
    const found = (await moderated?.find(fresh(site), pasted)) ?? 'missing';
    if (moderated && found !== 'missing')
      return typeof found === 'string' ? found : { target: { ...found, feature: id }, moderated };
  }
  return 'missing';
}

/** What a link or a code leads to now, as it was pasted. */
export async function findTarget(site: Site, pasted: string): Promise<Found | Absence> {
  const found = await find(site, pasted);
  return typeof found === 'string' ? found : found.target;
}

/** Does nothing to what has gone already. `findTarget` then tells which happened. */
export async function takeDown(site: Site, pasted: string): Promise<void> {
  const found = await find(site, pasted);
  if (typeof found !== 'string') await found.moderated.takeDown(fresh(site), found.target.id);
}

/** False if the link leads to nothing that is still there and can be reported. */
export async function dismissReportsOf(site: Site, pasted: string): Promise<boolean> {
  const found = await find(site, pasted);
  if (typeof found === 'string' || !found.moderated.reports) return false;
  await found.moderated.reports.dismiss(site.store, found.target.id);
  return true;
}

export type ReportsPage = { reports: Reported[]; total: number; page: number; pages: number };

/** Pages count from 1, and one past the end is the last. */
export async function reportsPage(site: Site, asked: number): Promise<ReportsPage> {
  const lists = featuresOf(site).map(
    ({ moderated }) => moderated?.reports?.list(onPrimary(site.store)) ?? [],
  );
  const all = (await Promise.all(lists)).flat();
  const pages = Math.max(1, Math.ceil(all.length / REPORTS_A_PAGE));
  const page = Math.min(pages, Math.max(1, Math.floor(asked) || 1));
  return {
    reports: all.slice((page - 1) * REPORTS_A_PAGE, page * REPORTS_A_PAGE),
    total: all.length,
    page,
    pages,
  };
}
