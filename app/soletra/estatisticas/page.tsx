import type { Metadata } from 'next';
import { Figures } from '@/app/_site/frame/parts';
import { Shell } from '@/app/_site/frame/shell';
import { today } from '@/app/_site/server/clock';
import { guardedPage } from '@/app/_site/server/page';
import { currentPlayer } from '@/app/_site/server/session';
import { Styles } from '@/app/_site/styles/styles';
import { formatNumber } from '@/app/_site/text/format';
import { readStatistics } from '@/lib/soletra/progress';
import { ComeBack } from '../_end/come-back';
import { rankName } from '../_puzzle/rank-names';

export const metadata: Metadata = { title: 'Estatísticas do Soletra' };

export default guardedPage(async () => {
  const { played, streak, bestStreak, daysByRank, extras } = await readStatistics(
    await currentPlayer(),
    today(),
  );
  const longestBar = Math.max(1, ...daysByRank);
  return (
    <Shell title="Soletra" subtitle="Estatísticas" layout="spread">
      <Styles sheet="history" />
      <div className="halves">
        <div className="stack">
          <Figures
            items={[
              ['Dias jogados', formatNumber(played)],
              ['Sequência atual', formatNumber(streak)],
              ['Melhor sequência', formatNumber(bestStreak)],
            ]}
          />
          <p className="soft">Para manter a sequência, ache ao menos uma palavra no próprio dia.</p>
          <Figures
            items={[
              ['Palavras extras', formatNumber(extras.total)],
              ['Mais extras em um dia', formatNumber(extras.bestDay)],
            ]}
          />
          <ComeBack />
        </div>
        <section className="panel stack">
          <h2>Dias por nível</h2>
          <dl className="rank-chart">
            {[...daysByRank.entries()].reverse().map(([rank, days]) => (
              <div key={rank}>
                <dt>{rankName(rank)}</dt>
                <dd>
                  <i style={{ width: `${(85 * days) / longestBar}%` }} /> {days}
                </dd>
              </div>
            ))}
          </dl>
        </section>
      </div>
    </Shell>
  );
});
