import type { ReactNode } from 'react';
import { BuildField } from '@/app/_site/forms/form';
import { Fault } from '@/app/_site/frame/parts';
import { count } from '@/app/_site/text/format';
import type { Query } from '@/app/_site/text/url';
import { addDays, type Day } from '@/lib/calendar/day';
import { overlookedWords } from '@/lib/soletra/crowd';
import { fold } from '@/lib/soletra/rules/letters';
import { answersOf, spellingsOf } from '@/lib/soletra/rules/puzzle';
import { readVotes } from '@/lib/soletra/votes';
import { isRequired } from '@/lib/soletra/words/bank';
import { dailyPuzzle } from '@/lib/soletra/words/daily';
import { extraSpellings } from '@/lib/soletra/words/extras';
import type { Store } from '@/lib/store/store';
import { discardVotes } from './actions';
import { ticksIn } from './ticks';

const WORDS_SHOWN = 40;
const DAYS_SEARCHED = 28;

type Candidate = [text: string, evidence: string];

/** The first so many that `isOpen`, which is too slow to ask of all, and any later one that is ticked. */
function firstOpen(
  candidates: Candidate[],
  ticked: string[],
  isOpen: (spelling: string) => boolean,
): Candidate[] {
  const open: Candidate[] = [];
  for (const one of candidates)
    if ((open.length < WORDS_SHOWN || ticked.includes(one[0])) && spellingsOf(one[0]).some(isOpen))
      open.push(one);
  return open;
}

type TicksProps = { title: string; name: string; words: Candidate[]; ticked: string[] };

function Ticks({ title, name, words, ticked }: TicksProps): ReactNode {
  return (
    <fieldset className="ticks">
      <legend>{title}</legend>
      {words.length === 0 && <p className="soft">Nenhuma por enquanto.</p>}
      {words.map(([text, evidence]) => (
        <label className="check" key={text}>
          <input type="checkbox" name={name} value={text} defaultChecked={ticked.includes(text)} />
          <span>
            <b translate="no">{text}</b> <span className="soft">{evidence}</span>
          </span>
        </label>
      ))}
    </fieldset>
  );
}

export async function wordCorrections(store: Store, today: Day, query: Query): Promise<ReactNode> {
  const { mais, menos } = ticksIn(query);
  const days = Array.from({ length: DAYS_SEARCHED }, (_, ago) => addDays(today, -1 - ago));
  const [wanted, unknown, overlooked] = await Promise.all([
    readVotes(store, 'wanted'),
    readVotes(store, 'unknown'),
    Promise.all([today, ...days].map((day) => overlookedWords(store, day, answersOf(dailyPuzzle(day))))),
  ]);
  const asked = wanted.map(
    ([word, votes]): Candidate => [
      word,
      count(votes, 'pedido') + (extraSpellings(fold(word)).includes(word) ? '' : ' · fora do dicionário'),
    ],
  );
  const hard = new Map(
    overlooked
      .flat()
      .map(({ text, finders, strong }): Candidate => [text, `${finders} de ${strong} jogadores fortes`]),
  );
  const unheard = unknown.map(([word, votes]): Candidate => [word, count(votes, 'voto')]);
  return (
    <form action="/painel/correcoes" className="stack">
      <BuildField />
      {query.aviso === 'no-ticks' && <Fault>Nada foi feito: marque ao menos uma das palavras abaixo.</Fault>}
      <p>Marque o que você aceita. O que já foi corrigido some daqui quando o site for publicado de novo.</p>
      <Ticks
        title="Deviam valer"
        name="mais"
        ticked={mais}
        words={firstOpen(asked, mais, (word) => !isRequired(word))}
      />
      <Ticks
        title="Quase ninguém acha: tirar da lista"
        name="menos"
        ticked={menos}
        words={firstOpen([...hard], menos, isRequired)}
      />
      <Ticks
        title="“Não conheço”: tirar da lista"
        name="menos"
        ticked={menos}
        words={firstOpen(unheard, menos, isRequired)}
      />
      <p className="soft">
        Depois de baixar, rode <code translate="no">npm run corrections -- correcoes.txt</code> na pasta do
        site.
      </p>
      <button className="button primary docked" type="submit">
        Baixar correções
      </button>
      <button className="button" type="submit" formAction={discardVotes}>
        Descartar os votos das marcadas
      </button>
    </form>
  );
}
