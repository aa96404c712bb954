import type { ReactNode } from 'react';
import type { LineOf } from '@/lib/games/soletra/notes';
import type { Answer } from '@/lib/games/soletra/puzzle';
import type { View } from '@/lib/games/soletra/view';
import type { Crowd } from '@/lib/records/crowd';
import { AmongEveryone, percent } from './crowd';
import { FoundExtras } from './found-extras';
import { Meaning } from './meaning';
import { Result } from './result';

/** As many as fit the first screen of a small phone. */
const MISSED_SHOWN = 4;

type Props = { view: View; lineOf: LineOf; crowd: Crowd | null; children: ReactNode };

function Missed({ missed, lineOf }: { missed: Answer[]; lineOf: LineOf }): ReactNode {
  const best = [...missed].sort((a, b) => b.points - a.points).slice(0, MISSED_SHOWN);
  return (
    <section className="panel answers">
      <h3>{missed.length > best.length ? 'As melhores que faltaram' : 'O que faltou'}</h3>
      <ul>
        {best.map((answer) => (
          <li key={answer.key}>
            <div>
              <Meaning answer={answer} lineOf={lineOf} isLinked={false} />
            </div>
          </li>
        ))}
      </ul>
      <a className="button quiet" href="#respostas">
        Ver as respostas
      </a>
    </section>
  );
}

export function EndScreen({ view, lineOf, crowd, children }: Props): ReactNode {
  const entries = view.list.filter((entry) => entry.status !== 'hidden');
  const missed = entries.filter(({ status }) => status === 'missed').map(({ answer }) => answer);
  const isOnlyLooking = view.found.length === 0;
  return (
    <>
      <Result view={view} />
      {!isOnlyLooking && missed.length > 0 && <Missed missed={missed} lineOf={lineOf} />}
      {!isOnlyLooking && crowd && <AmongEveryone view={view} crowd={crowd} />}
      {!isOnlyLooking && children}
      <section className="stack" id="respostas">
        <div>
          <h2>Lista completa de palavras</h2>
          {missed.length > 0 && <p className="soft">As que faltaram estão marcadas com ✗.</p>}
          {crowd && <p className="soft">Ao lado de cada uma, quantos jogadores a acharam.</p>}
        </div>
        <div className="panel answers">
          <ol>
            {entries.map(({ status, answer }) => (
              <li className={status} key={answer.key}>
                <div>
                  <Meaning answer={answer} lineOf={lineOf} />
                  {status === 'missed' && <span className="unseen"> (não encontrada)</span>}
                </div>
                {crowd?.shares.has(answer.key) && (
                  <b className="share-found">{` ${percent(crowd.shares.get(answer.key) ?? 0)}`}</b>
                )}
              </li>
            ))}
          </ol>
        </div>
        <FoundExtras extras={view.extras} />
      </section>
      {isOnlyLooking && children}
    </>
  );
}
