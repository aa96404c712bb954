// What pages and the service worker must agree on.

/** The cache from which the worker serves scripts, sheets and the font. */
export const FILES = 'varanda-files-1';

/** The cache of puzzle copies and their permit. Deleting it leaves the worker with nothing about any player. */
export const PAGES = 'varanda-pages-1';

/** What a page tells the worker about the puzzle that it shows. */
export type OpenedPuzzle = {
  id: string;
  /** The addresses that the page has loaded, since script may import files that the HTML does not name. */
  loaded: string[];
  /** The page's `data-permit`, if the server drew it for this device just now. */
  permit?: string;
};

/** `closed` says that a board has given way to another screen, as it does when the day ends. */
export type PageMessage = OpenedPuzzle | 'closed';
