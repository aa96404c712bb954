// What a feature needs to know in the browser about changes of player.

/** During a visit, nothing of the player's may be put in storage that outlives the browser. */
export const isVisit = (): boolean => document.documentElement.hasAttribute('data-visit');

const senders = new Set<() => Promise<boolean>>();

/** `send` delivers what the current player has waiting, and says whether it arrived. The result unregisters it. */
export function beforePlayerChange(send: () => Promise<boolean>): () => void {
  senders.add(send);
  return () => void senders.delete(send);
}

/** False if something is still waiting, in which case the player must not change yet. */
export const sendWhatWaits = async (): Promise<boolean> =>
  (await Promise.all([...senders].map((send) => send().catch(() => false)))).every(Boolean);
