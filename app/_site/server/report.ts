import { unstable_rethrow } from 'next/navigation';
import { isStoreError } from '@/lib/store/store';
import type { Trouble } from '../text/trouble';

export class CookieRefused extends Error {}

/** The form was drawn for someone who is not the one playing on this device now. */
export class PlayerChanged extends Error {}

/** Logs a failure and names it for the player. Next's own signals, such as a redirect, pass through. */
export function report(error: unknown): Trouble {
  unstable_rethrow(error);
  if (error instanceof CookieRefused) return 'cookies';
  if (error instanceof PlayerChanged) return 'changed';
  if (isStoreError(error)) {
    console.error(`[store] ${error.fault}: ${error.message}`);
    return error.fault;
  }
  // Only the stack is logged, because an unknown error's message could quote a secret.
  const frames =
    error instanceof Error ? error.stack?.split('\n').filter((line) => /^\s+at /.test(line)) : [];
  console.error(`[unexpected] ${error instanceof Error ? error.name : typeof error}\n${frames?.join('\n')}`);
  return 'unexpected';
}
