import type { ReactNode } from 'react';
import { FocusedHeading } from '@/app/_site/frame/focused-heading';
import { SeatName } from './seat-name';
import type { Venue } from './venue';

export type Headline = {
  /** What has just happened. It is shown before whose turn it is. */
  lead?: string;
  title: string;
  detail?: string;
  /** Who acts next. Unlike the title, it appears without waiting for the cards' animation. */
  prompt?: string;
  tone?: 'won' | 'your-turn';
};

/** A title longer than this is set in smaller type, so that it wraps less. */
const LONG_TITLE = 26;

const LONG_NAME = 12;
/** A sentence with more words than this beside a name wraps anyway. */
const MOST_BESIDE_NAME = 28;

type Named = { name: string };

/** Shortens a long name so that a short sentence does not wrap. */
function Line({ className, text, seats }: { className: string; text: string; seats: Named[] }): ReactNode {
  const [name] = seats
    .map((seat) => seat.name)
    .filter((one) => one.length > LONG_NAME && text.includes(one))
    .sort((a, b) => b.length - a.length);
  if (!name || text.length - name.length > MOST_BESIDE_NAME) return <p className={className}>{text}</p>;
  const at = text.indexOf(name);
  return (
    <p className={`${className} one-line`}>
      {text.slice(0, at)}
      <SeatName name={name} among={seats} />
      {text.slice(at + name.length)}
    </p>
  );
}

/** The game's status. Screen readers announce each change, and it takes the focus after the player's own move. */
export function News({
  venue,
  headline,
  seats = [],
  moment,
  children,
}: {
  venue: Venue;
  headline: Headline;
  seats?: Named[];
  /** Changes when another player's move should replay the delay that waits for the cards' animation. */
  moment?: string;
  children?: ReactNode;
}): ReactNode {
  return (
    <div className={headline.title.length > LONG_TITLE ? 'news wordy' : 'news'} role="status">
      {headline.lead && <Line className="lead" text={headline.lead} seats={seats} />}
      <div className="after-turning" key={`${venue.decisions}:${moment}`}>
        <FocusedHeading className={headline.tone}>{headline.title}</FocusedHeading>
        {headline.detail && <p>{headline.detail}</p>}
        {children}
      </div>
      {headline.prompt && <Line className="prompt" text={headline.prompt} seats={seats} />}
    </div>
  );
}
