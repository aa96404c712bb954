// What the site's owner can take down. A mark stays under its code, so that its link can say what happened.

import { z } from 'zod';
import { type Day, dayAt } from '../calendar/day';
import type { Site } from '../player/feature';
import { recordFormat } from '../store/record';
import { DAY_SECONDS, type Echo, type Store } from '../store/store';

/** Something that can be taken down, with all the text that players wrote in it. */
export type Target = { id: string; title: string; texts: string[]; isReported?: boolean };

/** Why a link leads nowhere: the owner took it down, its author deleted it, its members left, or nothing is known. */
export type Absence = 'taken-down' | 'deleted' | 'closed' | 'missing';

/** One whose record is damaged has no title. */
export type Reported = { id: string; title: string | undefined; reports: number; lastOn: Day };

export type Moderated = {
  /** What a link or a code leads to now, as it was pasted. */
  find(site: Site, pasted: string): Promise<Target | Absence>;
  takeDown(site: Site, id: string): Promise<unknown>;
  /** Present if players can report it. The list has the most reported first. */
  reports?: { list(store: Store): Promise<Reported[]>; dismiss(store: Store, id: string): Promise<unknown> };
};

const record = recordFormat({ kind: 'takedown', schema: z.iso.date() });

const keyOf = (code: string): string => `taken-down:${code}`;

export const takedownMark = (code: string): Echo => ({
  key: keyOf(code),
  fields: { on: record.encode(dayAt(Date.now())) },
  ttlSeconds: 401 * DAY_SECONDS,
});

export const wasTakenDown = async (store: Store, code: string): Promise<boolean> =>
  record.decode((await store.read(keyOf(code), ['on'])).fields.on) !== undefined;
