import type { Metadata } from 'next';
import { HiddenFields } from '@/app/_site/forms/form';
import { Shell } from '@/app/_site/frame/shell';
import { guardedPage } from '@/app/_site/server/page';
import { report } from '@/app/_site/server/report';
import { currentPlayer } from '@/app/_site/server/session';
import { Styles } from '@/app/_site/styles/styles';
import { formatNumber } from '@/app/_site/text/format';
import { randomToken } from '@/lib/bytes';
import { readPlayer } from '@/lib/player/player';
import { KNOWN_PUZZLE_FIELDS, type KnownPuzzles, knownPuzzles } from '@/lib/soletra/custom/lists';
import { MAX_FILE_BYTES, MAX_WORDS } from '@/lib/soletra/custom/puzzle-faults';
import { ownPuzzle } from '../_author/own-puzzle';
import { PuzzleForm } from './puzzle-form';
import { PuzzleLists } from './puzzle-lists';

export const metadata: Metadata = { title: 'Criar um Soletra' };

const NONE: KnownPuzzles = { authored: [], played: [] };

/** The form must show even when the store is down, for it may be holding a long list to try again. */
async function ownPuzzles(): Promise<KnownPuzzles> {
  try {
    const player = await currentPlayer();
    return player ? await knownPuzzles(player.store, await readPlayer(player, KNOWN_PUZZLE_FIELDS)) : NONE;
  } catch (error) {
    report(error);
    return NONE;
  }
}

export default guardedPage(async ({ query }) => (
  <Shell title="Soletra" subtitle="Criar um desafio">
    <Styles sheet="create" />
    <div className="stack">
      <h2>Faça o seu Soletra</h2>
      <p>
        Cole as palavras da aula, e nós sugerimos as letras. Ou escolha sete letras, <b>a central primeiro</b>
        , e nós achamos as palavras.
      </p>
    </div>
    <PuzzleForm
      maxBytes={MAX_FILE_BYTES}
      text={query.sobras ? ((await ownPuzzle(query.sobras)).stored.leftOver ?? '') : ''}
    >
      <HiddenFields fields={{ rascunho: randomToken() }} />
    </PuzzleForm>
    <details className="create-help">
      <summary>Como escrever a lista</summary>
      <ul className="bullets">
        <li>Cada palavra tem 4 letras ou mais, usa só as sete e contém a central.</li>
        <li>Vale uma por linha, com vírgulas, numeradas ou copiadas do WhatsApp.</li>
        <li>Para dar uma dica, escreva-a depois de dois-pontos, ou na segunda coluna da planilha.</li>
        <li>Se colar tudo junto, ponha o título, depois as letras e, abaixo delas, as palavras.</li>
        <li>{`Cabem ${formatNumber(MAX_WORDS)} palavras ou ${MAX_FILE_BYTES / 1000} kB.`}</li>
      </ul>
    </details>
    <p className="soft">Só joga quem tiver o link, que dura 400 dias desde a última jogada.</p>
    <PuzzleLists {...(await ownPuzzles())} />
  </Shell>
));
