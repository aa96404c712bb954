/** The cache from which the worker serves scripts, sheets and the font. */
export const FILES = 'varanda-files-1';

/** What a page tells the worker about the puzzle that it shows. */
export type OpenedPuzzle = {
  id: string;
  extras: string;
  /** The addresses that the page has loaded, since script may import files that the HTML does not name. */
  loaded: string[];
};
