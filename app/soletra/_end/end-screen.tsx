import type { ReactNode } from 'react';
import { Form } from '@/app/_site/forms/form';
import { shortDate } from '@/app/_site/text/format';
import type { Crowd } from '@/lib/soletra/crowd';
import type { DefinitionOf } from '@/lib/soletra/rules/notes';
import type { Answer } from '@/lib/soletra/rules/puzzle';
import type { View } from '@/lib/soletra/rules/view';
import { voteMark } from '@/lib/soletra/votes';
import { goalText } from '../_board/parts';
import { FoundExtras } from '../_list/found-extras';
import { Meaning } from '../_list/meaning';
import { voteOnWord } from '../actions';
import { AmongEveryone, percent } from './crowd';
import { Result } from './result';
import { worthLearning } from './worth-learning';

/** `given` are the player's votes. Only a day's words can be voted on. */
type Voting = { day: string; given: string[] };

type Props = {
  view: View;
  voting?: Voting;
  definitionOf: DefinitionOf;
  crowd: Crowd | null;
  share: ReactNode;
  next: ReactNode;
  goal: number | null;
  /** The last day of a puzzle that does not list its answers yet. */
  withheldUntil: string | null;
  children: ReactNode;
};

type MissedProps = { missed: Answer[]; found: Answer[]; definitionOf: DefinitionOf };

function Missed({ missed, found, definitionOf }: MissedProps): ReactNode {
  const best = worthLearning(missed, found);
  return (
    <section className="panel answers">
      <header>
        <h3>{missed.length > best.length ? 'Vale conhecer' : 'O que faltou'}</h3>
        {missed.length > best.length && <a href="#respostas">Ver todas</a>}
      </header>
      <ul>
        {best.map((answer) => (
          <li key={answer.key}>
            <div>
              <Meaning answer={answer} definitionOf={definitionOf} isLinked={false} />
            </div>
          </li>
        ))}
      </ul>
    </section>
  );
}

const unknownVote = ({ key, text }: Answer, { given }: Voting): ReactNode =>
  given.includes(voteMark('unknown', key)) ? (
    <p className="vote">Anotado: você não conhecia.</p>
  ) : (
    <button className="vote" type="submit" name="desconheco" value={key} title={`Não conheço ${text}`}>
      Não conheço
    </button>
  );

export function EndScreen({
  view,
  voting,
  definitionOf,
  crowd,
  share,
  next,
  goal,
  withheldUntil,
  children,
}: Props): ReactNode {
  const entries = view.list.filter((entry) => entry.status !== 'hidden');
  const missed = entries.filter(({ status }) => status === 'missed').map(({ answer }) => answer);
  const isPartial = withheldUntil !== null && entries.length < view.list.length;
  const isOnlyLooking = view.found.length === 0;
  return (
    <div className="halves">
      <div className="half">
        <Result view={view} />
        {goal && <p className="note">{goalText(view.found.length, goal)}</p>}
        {isPartial && (
          <p className="note">{`As respostas aparecem depois de ${shortDate(withheldUntil)}.`}</p>
        )}
        {!isOnlyLooking && missed.length > 0 && (
          <Missed missed={missed} found={view.found} definitionOf={definitionOf} />
        )}
        {share}
        {next}
        {!isOnlyLooking && crowd && <AmongEveryone view={view} crowd={crowd} />}
        {children}
      </div>
      <section className="stack" id="respostas">
        <div>
          <h2>{isPartial ? 'Suas palavras' : 'Lista completa de palavras'}</h2>
          {missed.length > 0 && <p className="soft">As que faltaram estão marcadas com ✗.</p>}
          {crowd && <p className="soft">Ao lado de cada uma, quantos jogadores a acharam.</p>}
        </div>
        <Form action={voteOnWord} fields={{ dia: voting?.day }} className="panel answers">
          <ol>
            {entries.map(({ status, answer }) => (
              <li className={status} key={answer.key}>
                <div>
                  <Meaning answer={answer} definitionOf={definitionOf} />
                  {status === 'missed' && <span className="unseen"> (não encontrada)</span>}
                  {status === 'missed' && voting && unknownVote(answer, voting)}
                </div>
                {crowd?.shares.has(answer.key) && (
                  <b className="share-found">{` ${percent(crowd.shares.get(answer.key) ?? 0)}`}</b>
                )}
              </li>
            ))}
          </ol>
        </Form>
        <FoundExtras extras={view.extras} />
      </section>
    </div>
  );
}
