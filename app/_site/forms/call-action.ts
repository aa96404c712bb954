import { unstable_isUnrecognizedActionError, unstable_rethrow } from 'next/navigation';
import { keepInput } from './kept-input';

export type Delivery<Reply> = { status: 'answered'; reply: Reply } | { status: 'navigating' | 'unreachable' };

const STALLED_MS = 10_000;

/** `unstable_rethrow` throws only Next's own signals, and a redirect is the only one that our actions send. */
function isRedirect(error: unknown): boolean {
  try {
    unstable_rethrow(error);
    return false;
  } catch {
    return true;
  }
}

/**
 * Calls a server action from script. A lost connection is a result here, where React would replace the page.
 * A page from an earlier build reloads, and `element` gets its input back if its `ref` is `restoreInput`.
 */
export async function callAction<Reply>(
  action: (form: FormData) => Promise<Reply>,
  form: FormData,
  element?: HTMLFormElement,
): Promise<Delivery<Reply>> {
  // Deferred, so that the tap is painted first: encoding a request takes a cheap phone a frame or two.
  await new Promise((resolve) => setTimeout(resolve));
  // Next runs actions one at a time and offers no abort, so a stalled request would hold up all the rest.
  const deadline = setTimeout(() => window.stop(), STALLED_MS);
  try {
    return { status: 'answered', reply: await action(form) };
  } catch (error) {
    if (isRedirect(error)) return { status: 'navigating' };
    if (!unstable_isUnrecognizedActionError(error)) return { status: 'unreachable' };
    if (element) keepInput(element);
    location.reload();
    return { status: 'navigating' };
  } finally {
    clearTimeout(deadline);
  }
}
