import { EXTRA_VERDICTS, type ExtraVerdict } from '../rules/guess';

/** A word as the graph of extras takes it. Its tag is the place of its verdict, and the first needs none. */
export const tagged = (word: string, verdict: ExtraVerdict): string =>
  word + (EXTRA_VERDICTS.indexOf(verdict) || '');
