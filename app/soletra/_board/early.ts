/** What `first-taps.inline.ts` leaves for the board, once that comes alive. */
export type Early = {
  /** Stops handling the form, and gives what was sent meanwhile: words, and perhaps a command. */
  handOver(): string[];
};

declare global {
  interface Window {
    soletraEarly?: Early;
  }
}
