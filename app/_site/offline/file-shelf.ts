/** The cache from which the worker serves scripts, sheets and the font. */
export const FILES = 'varanda-files-1';
