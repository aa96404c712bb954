// The one permit that the worker holds. It is kept beside the copies, so that deleting them deletes it too.
import { PAGES } from '@/app/_site/offline/worker-contract';
import { decodePermit } from '../permit';

export const PERMIT_ADDRESS = '/permit';

/** A withdrawn permit leaves its player's tag behind, so that a change of player is still noticed. */
type Held = { playerTag: string; encoded?: string };

let queue: Promise<unknown> = Promise.resolve();
let withdrawals = 0;

/** Runs in order, so that the page after a form sees the withdrawal that the form caused. */
function inOrder<Value>(work: (held: Held) => Promise<Value>): Promise<Value | undefined> {
  const done = queue
    .then(async () => {
      const stored = await (await caches.open(PAGES)).match(PERMIT_ADDRESS);
      return work(stored ? await stored.json() : { playerTag: '' });
    })
    // Where storage fails there is no permit, and pages come from the network.
    .catch(() => undefined);
  queue = done;
  return done;
}

const hold = async (held: Held): Promise<void> =>
  (await caches.open(PAGES)).put(PERMIT_ADDRESS, new Response(JSON.stringify(held)));

/** The permit, still encoded. */
export const heldPermit = (): Promise<string | undefined> => inOrder(async ({ encoded }) => encoded);

export function withdrawPermit(): Promise<unknown> {
  withdrawals++;
  return inOrder(async ({ playerTag, encoded }) => encoded && hold({ playerTag }));
}

/** If the permit is another player's, every copy goes first: the list of copies shows what the last player opened. */
export const grantPermit = (encoded: string): Promise<unknown> =>
  inOrder(async (held) => {
    const { playerTag } = decodePermit(encoded);
    if (held.playerTag && held.playerTag !== playerTag) await caches.delete(PAGES);
    await hold({ playerTag, encoded });
  });

/** Takes the permit of a page that is on its way, unless a form is sent before it arrives. A page without one withdraws it. */
export async function followPermit(arriving: Promise<string | undefined>): Promise<unknown> {
  const before = withdrawals;
  const encoded = await arriving;
  return encoded && withdrawals === before ? grantPermit(encoded) : withdrawPermit();
}
