import type { Metadata } from 'next';
import { offeredGames } from '@/app/_faces';
import { Form } from '@/app/_site/forms/form';
import { Fault } from '@/app/_site/frame/parts';
import { Shell } from '@/app/_site/frame/shell';
import { today } from '@/app/_site/server/clock';
import { guardedPage, missingPage } from '@/app/_site/server/page';
import { currentPlayer } from '@/app/_site/server/session';
import { textFor } from '@/app/_site/text/url';
import { randomToken } from '@/lib/bytes';
import { isCard } from '@/lib/player/cookie';
import { viewPlayer } from '@/lib/player/player';
import { LOST_PLACES, TURMAS } from '@/lib/turma/feature';
import { MAX_MEMBERS } from '@/lib/turma/roster';
import { NameField } from './_members/door';
import { foundTurma } from './actions';
import { ownTurmaList } from './face';
import { leagueOf } from './scene';
import { TURMA_REFUSALS } from './wording';

export const metadata: Metadata = { title: 'Turmas', robots: { index: false } };

const NOTICES = {
  saiu: 'Você saiu da turma.',
  fechou: 'A turma foi encerrada.',
  passado: 'O desafio já está nas turmas marcadas.',
  nenhuma: 'Nenhuma turma estava marcada, então o desafio não foi passado.',
};

export default guardedPage(async ({ query }) => {
  const player = await currentPlayer();
  const league = leagueOf(offeredGames()) ?? missingPage();
  const own = await ownTurmaList(
    league,
    player && (await viewPlayer(player, [TURMAS.name, LOST_PLACES.name])),
    today(),
  );
  if (player && isCard(player.cookie)) return <Shell subtitle="Turmas">{own}</Shell>;
  const [notice, refusal] = [textFor(NOTICES, query.aviso), textFor(TURMA_REFUSALS, query.aviso)];
  return (
    <Shell subtitle="Turmas">
      {notice && (
        <p className="note" role="status">
          {notice}
        </p>
      )}
      {own}
      <div className="stack">
        <h2>{own ? 'Mais uma turma' : `O ${league.lead.name} do dia, em turma`}</h2>
        <p>
          Mande um link para a família ou a classe. Cada um joga no seu celular, e o placar do dia e da semana
          se preenche sozinho.
        </p>
      </div>
      {refusal && <Fault>{refusal}</Fault>}
      <Form action={foundTurma} fields={{ rascunho: query.rascunho ?? randomToken() }} className="stack">
        <label className="field">
          Nome da turma
          <input
            className="input"
            name="turma"
            defaultValue={query.turma}
            placeholder="Família, 6º B…"
            autoComplete="off"
          />
        </label>
        <NameField typed={query.nome} />
        <label className="check">
          <input type="checkbox" name="papel" value="organiza" defaultChecked={Boolean(query.papel)} />
          Dou aula, ou só organizo: fico fora do placar
        </label>
        <button className="button primary" type="submit">
          Criar turma
        </button>
      </Form>
      <p className="soft">{`Cabem ${MAX_MEMBERS} pessoas, sem cadastro. Quem está de fora só vê o nome e o tamanho da turma.`}</p>
    </Shell>
  );
});
