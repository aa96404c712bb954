// The form of every score's message: what was played, a picture in emoji, and the figures. The link follows.
import { count, formatNumber } from '../text/format';

/** In UTF-16 units, so an emoji counts twice, as it does on screen. A longer line wraps in WhatsApp on a small phone. */
const LINE_LENGTH = 34;

/** The most cells in a picture. */
export const PICTURE_LENGTH = 10;

export type Message = [title: string, picture: string, figures: string];

type Part = string | false;

/** Joins the parts, and leaves out those that do not fit. So the ones that matter most come first. */
export const messageLine = (...parts: Part[]): string =>
  parts.reduce<string>((line, part) => {
    const longer = [line, part].filter(Boolean).join(' · ');
    return longer.length <= LINE_LENGTH ? longer : line;
  }, '');

/** `before` and then a player's own text, which is cut short if the line cannot hold it. */
export function lineWithText(before: string, text: string): string {
  if (before.length + text.length <= LINE_LENGTH) return before + text;
  let line = before;
  for (const { segment } of new Intl.Segmenter().segment(text)) {
    if (line.length + segment.length >= LINE_LENGTH) break;
    line += segment;
  }
  return `${line.trimEnd()}…`;
}

/** The picture, and "7/10" beside it unless that would be a zero. */
export function pictureLine(cells: string[], got: number, outOf: number): string {
  const picture = cells.join('');
  const line = `${picture} ${formatNumber(got)}/${formatNumber(outOf)}`;
  return got > 0 && line.length <= LINE_LENGTH ? line : picture;
}

export const countIfAny = (amount: number, noun: string): Part => amount > 0 && count(amount, noun);

/** One day is not yet a streak. */
export const streakMark = (days: number): Part => days > 1 && `🔥${days}`;

export const messageText = (message: Message, address: string): string =>
  [...message.filter(Boolean), address].join('\n');
