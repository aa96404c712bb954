import type { ReactNode } from 'react';
import { today } from '@/app/_site/server/clock';
import { currentPlayer } from '@/app/_site/server/session';
import { CHALLENGES, challengesIn } from '@/lib/blackjack/feature';
import { dayFromNumber } from '@/lib/calendar/day';
import { readPlayer } from '@/lib/player/player';
import type { SharedResult } from '@/lib/share/result';
import { sharedMarks } from './challenge-result';
import { comparison } from './comparison';

export async function sideBySide({ day, marks }: SharedResult<'day' | 'marks'>): Promise<ReactNode> {
  const log = challengesIn(await readPlayer(await currentPlayer(), [CHALLENGES.name]));
  const compared = comparison(log, today(), dayFromNumber(day), sharedMarks(marks));
  if (!compared) return null;
  return (
    <>
      <h2 className="verdict">{compared.headline}</h2>
      <dl className="tiles versus">
        {compared.sides.map(({ who, note, figure, isAhead }) => (
          <div className={isAhead ? 'ahead' : undefined} key={who}>
            <dt>
              <b>{who}</b> <span>{note}</span>
            </dt>
            <dd>{figure}</dd>
          </div>
        ))}
      </dl>
      <a className="button primary" href={compared.next.href}>
        {compared.next.label}
      </a>
    </>
  );
}
