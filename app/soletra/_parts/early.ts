/** What `first-taps.inline.ts` leaves for the board, once that comes alive. */
export type Early = {
  /** The hive's sealed dictionary, already asked for. */
  realWords?: Promise<string>;
  /** Stops handling the form, and gives what was sent meanwhile: words, and perhaps a command. */
  handOver(): string[];
};

declare global {
  interface Window {
    soletraEarly?: Early;
  }
}

export const fetchRealWords = (address: string): Promise<string> =>
  fetch(address).then(
    (reply) => (reply.ok ? reply.text() : ''),
    () => '',
  );
