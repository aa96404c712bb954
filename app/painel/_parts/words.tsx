import type { ReactNode } from 'react';
import { count } from '@/app/_text/format';
import { addDays, type Day } from '@/lib/calendar/day';
import { isRequired } from '@/lib/content/bank';
import { dailyPuzzle } from '@/lib/content/daily';
import { extraSpellings } from '@/lib/content/extras';
import { fold } from '@/lib/games/soletra/letters';
import { answersOf, spellingsOf } from '@/lib/games/soletra/puzzle';
import { overlookedWords } from '@/lib/records/crowd';
import { readVotes } from '@/lib/records/votes';
import type { Store } from '@/lib/store/store';
import { discardVotes } from '../actions';

const WORDS_SHOWN = 40;
const DAYS_SEARCHED = 28;

type Candidate = [text: string, evidence: string];

/** The first so many that `isOpen`, which is too slow to ask of all. */
function firstOpen(candidates: Candidate[], isOpen: (spelling: string) => boolean): Candidate[] {
  const open: Candidate[] = [];
  for (const one of candidates)
    if (open.length < WORDS_SHOWN && spellingsOf(one[0]).some(isOpen)) open.push(one);
  return open;
}

function Ticks({ title, name, words }: { title: string; name: string; words: Candidate[] }): ReactNode {
  return (
    <fieldset className="ticks">
      <legend>{title}</legend>
      {words.length === 0 && <p className="soft">Nenhuma por enquanto.</p>}
      {words.map(([text, evidence]) => (
        <label className="check" key={text}>
          <input type="checkbox" name={name} value={text} />
          <span>
            <b translate="no">{text}</b> <span className="soft">{evidence}</span>
          </span>
        </label>
      ))}
    </fieldset>
  );
}

export async function wordCorrections(store: Store, today: Day): Promise<ReactNode> {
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
      <p>Marque o que você aceita. O que já foi corrigido some daqui quando o site for publicado de novo.</p>
      <Ticks title="Deviam valer" name="mais" words={firstOpen(asked, (word) => !isRequired(word))} />
      <Ticks
        title="Quase ninguém acha: tirar da lista"
        name="menos"
        words={firstOpen([...hard], isRequired)}
      />
      <Ticks title="“Não conheço”: tirar da lista" name="menos" words={firstOpen(unheard, isRequired)} />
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
