import { headers } from 'next/headers';
import type { ReactNode } from 'react';
import type { Tool } from '@/app/_site/frame/shell';
import { nonceOf } from '@/app/_site/guard/policy';
import { today } from '@/app/_site/server/clock';
import { addDays, startOfDay } from '@/lib/calendar/day';
import type { Identity } from '@/lib/player/player';
import { seenPlayerTag } from '@/lib/soletra/progress';
import { KeptTools } from './kept-tools';
import { encodePermit } from './permit';

/**
 * A first visit starts the worker late, to keep the first taps quick. If the player leaves before that, this starts it
 * and names the puzzle in its address, because the page will be gone before the worker can take a message.
 */
const keepOnLeaving = (id: string): string =>
  `addEventListener('visibilitychange',()=>{const w=navigator.serviceWorker;if(document.hidden&&w&&!w.controller)w.register('/sw.js?guardar=${encodeURIComponent(id)}').catch(()=>{})})`;

type Props = { id: string; seen: Identity | null; hasWords: boolean; ownTools: Tool[]; children: ReactNode };

/** Wraps a board with what the service worker needs in order to keep it, and to know when its copy is right. */
export async function Keepable({ id, seen, hasWords, ownTools, children }: Props): Promise<ReactNode> {
  const isToday = id === today();
  // A player who has not begun here may begin on another device, and the copy would then open with a score of 0.
  const mayBeginElsewhere = !hasWords && seen !== null && seen.account.devices.length > 1;
  const permit = { puzzleId: id, playerTag: seenPlayerTag(seen), tools: ownTools };
  return (
    <KeptTools>
      {children}
      <div
        data-day-left={isToday ? startOfDay(addDays(id, 1)) - Date.now() : undefined}
        data-permit={isToday && !mayBeginElsewhere ? encodePermit(permit) : undefined}
        hidden
      />
      {process.env.NODE_ENV !== 'development' && (
        <script
          nonce={nonceOf(await headers())}
          dangerouslySetInnerHTML={{ __html: keepOnLeaving(id) }}
          suppressHydrationWarning
        />
      )}
    </KeptTools>
  );
}
