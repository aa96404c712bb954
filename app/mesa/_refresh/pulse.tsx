'use client';

import { type ReactNode, useEffect, useRef, useState } from 'react';
import { callAction } from '@/app/_site/forms/call-action';
import { redrawTable } from '../actions';
import { POLL_MS, paceAfter } from './poll-pace';

const POLL_TIMEOUT_MS = 5000;

async function currentVersion(code: string): Promise<string | null> {
  const abort = new AbortController();
  const timer = setTimeout(() => abort.abort(), POLL_TIMEOUT_MS);
  try {
    const response = await fetch(`/api/mesa/${code}`, { cache: 'no-store', signal: abort.signal });
    return response.ok ? await response.text() : null;
  } catch {
    return null;
  } finally {
    clearTimeout(timer);
  }
}

/** Brings the page up to date, and says whether the table could be reached. */
async function catchUp(latest: string | null, shown: string): Promise<boolean> {
  if (latest === null) return false;
  return latest === shown || (await callAction(redrawTable, new FormData())).status !== 'unreachable';
}

const isOnRefreshLink = ({ target }: Event): boolean =>
  target instanceof Element && target.closest('[data-refresh]') !== null;

const BUZZ_MS = [90, 60, 90];

type Props = { code: string; version: string; isOwnTurn: boolean };

/** Refreshes the page when the table changes. A change, a touch or a return to the tab restores the fastest polling. */
export function Pulse({ code, version, isOwnTurn }: Props): ReactNode {
  // Null until script runs, which it may never do.
  const [isStopped, setStopped] = useState<boolean | null>(null);
  const isBehind = useRef(false);
  const wasOwnTurn = useRef(isOwnTurn);
  const [isCutOff, setCutOff] = useState(false);

  useEffect(() => {
    // Script loaded late. The page's automatic refresh can be cancelled only by navigating.
    const address = new URL(location.href);
    if (!address.searchParams.has('auto')) return;
    address.searchParams.delete('auto');
    location.replace(address);
  }, []);

  useEffect(() => {
    // A player whose own tap brought their turn is not alerted.
    if (isOwnTurn && !wasOwnTurn.current && isBehind.current) navigator.vibrate?.(BUZZ_MS);
    wasOwnTurn.current = isOwnTurn;
  }, [isOwnTurn]);

  useEffect(() => {
    isBehind.current = false;
    let activeAt = Date.now();
    let timer: ReturnType<typeof setTimeout> | undefined;
    let isCurrent = true;

    function schedule(): void {
      clearTimeout(timer);
      const pace = paceAfter(Date.now() - activeAt);
      setStopped(pace === 'stopped');
      if (pace !== 'stopped' && !document.hidden) timer = setTimeout(poll, POLL_MS[pace]);
    }

    async function poll(): Promise<void> {
      if (document.hidden) return;
      const latest = await currentVersion(code);
      if (!isCurrent) return;
      isBehind.current = latest !== null && latest !== version;
      setCutOff(!(await catchUp(latest, version)));
      if (isCurrent) schedule();
    }

    function wake(event: Event): void {
      // Resuming the polling now would remove the link while it is being tapped.
      if (event.type === 'pointerdown' && isOnRefreshLink(event)) return;
      const wasLively = paceAfter(Date.now() - activeAt) === 'lively';
      activeAt = Date.now();
      if (event.type === 'visibilitychange' || event.type === 'online' || !wasLively) void poll();
    }

    const WAKING = ['visibilitychange', 'pointerdown', 'keydown', 'online'];
    for (const type of WAKING) addEventListener(type, wake, true);
    schedule();
    return () => {
      isCurrent = false;
      clearTimeout(timer);
      for (const type of WAKING) removeEventListener(type, wake, true);
    };
  }, [code, version]);

  useEffect(() => {
    // The table is unreachable, so the link would lead to an error page. The next poll refreshes instead.
    function holdRefreshLink(event: MouseEvent): void {
      if (!isOnRefreshLink(event) || (navigator.onLine && !isCutOff)) return;
      event.preventDefault();
      setCutOff(true);
    }
    addEventListener('click', holdRefreshLink);
    return () => removeEventListener('click', holdRefreshLink);
  }, [isCutOff]);

  if (!isStopped && !isCutOff) return isStopped === false && <span hidden data-polling />;
  return (
    <p className="toast" role="status">
      {isStopped
        ? 'A mesa ficou parada. Toque na tela para voltar a acompanhar.'
        : 'Sem conexão com a mesa. Tentando de novo…'}
    </p>
  );
}
