'use client';

import { useRouter } from 'next/navigation';
import { useEffect } from 'react';
import { readLines } from './kept';

/** On every page but a board, which has its own: sends the words that were left waiting, and shows what they changed. */
export function WaitingWords(): null {
  const router = useRouter();
  useEffect(() => {
    if (readLines().length === 0 || document.querySelector('[data-puzzle]')) return;
    import('./outbox')
      .then(({ onNews, sync }) => {
        onNews((news) => 'verdicts' in news && router.refresh());
        return sync();
      })
      .catch(() => {});
  }, [router]);
  return null;
}
