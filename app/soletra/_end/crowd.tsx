import type { ReactNode } from 'react';
import { report } from '@/app/_site/server/report';
import { siteStore } from '@/app/_site/server/store';
import { type Crowd, readCrowd } from '@/lib/soletra/crowd';
import { answersOf } from '@/lib/soletra/rules/puzzle';
import type { Score } from '@/lib/soletra/rules/score';
import type { Source } from '@/lib/soletra/words/source';

/** If the crowd cannot be read, the page is shown without it. */
export const crowdOf = async ({ day, puzzle }: Source): Promise<Crowd | null> =>
  day === null
    ? null
    : readCrowd(await siteStore(), day, answersOf(puzzle)).catch((error: unknown) => {
        report(error);
        return null;
      });

/** Rounding never gives 0% or 100%, unless nobody or everybody found the word. */
export const percent = (share: number): string =>
  `${share > 0 && share < 1 ? Math.min(99, Math.max(1, Math.round(100 * share))) : 100 * share}%`;

export function AmongEveryone({ view, crowd: { scores, shares } }: { view: Score; crowd: Crowd }): ReactNode {
  const beaten = Math.min(1, scores.filter((score) => score < view.score).length / (scores.length - 1));
  const shareOf = (key: string): number => shares.get(key) ?? 1;
  const [rarest] = [...view.found].sort((a, b) => shareOf(a.key) - shareOf(b.key));
  const rarity = rarest ? shareOf(rarest.key) : 1;
  return (
    <section className="panel stack">
      <h3>Entre todo mundo</h3>
      <p>
        {beaten > 0
          ? `Você fez mais pontos que ${percent(beaten)} de quem jogou.`
          : `Quem jogou fez, em média, ${Math.round(scores.reduce((sum, score) => sum + score) / scores.length)} pontos.`}
      </p>
      {rarest && rarity < 1 && (
        <p>
          Sua palavra mais rara foi <b translate="no">{rarest.text}</b>
          {rarity > 0
            ? `: ${rarity < 0.5 ? 'só ' : ''}${percent(rarity)} acharam.`
            : ': quase ninguém achou.'}
        </p>
      )}
    </section>
  );
}
