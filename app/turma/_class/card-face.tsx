// What the pages for entering and erasing need to know about cards.

import type { ReactNode } from 'react';
import { today } from '@/app/_site/server/clock';
import { count } from '@/app/_site/text/format';
import { type Player, viewPlayer } from '@/lib/player/player';
import { readAhead } from '@/lib/store/read-ahead';
import { ignoreCorruption } from '@/lib/store/store';
import { TURMAS } from '@/lib/turma/feature';
import { cardsIn, isClass } from '@/lib/turma/roster';
import { type Membership, ownTurmas } from '@/lib/turma/view';
import { type League, spreadsheetPath, turmaPath } from '../scene';

const turmasOf = async (player: Player): Promise<Membership[]> =>
  ownTurmas(player.store, await viewPlayer(player, [TURMAS.name]), today());

/** A card goes to the newest puzzle of its class whose last day has not passed, or else to the class's page. */
export async function welcomeCard(
  { lead }: League,
  player: Player,
): Promise<{ name: string; path: string } | undefined> {
  const [[turma], kind] = [await turmasOf(player), lead.game.puzzles];
  if (!turma) return undefined;
  const [{ name }, ids] = [turma.me, turma.roster.puzzles.map(({ id }) => id)];
  if (kind && ids.length > 0) {
    const store = await readAhead(
      player.store,
      ids.map((id) => kind.read(id)),
    );
    for (const id of ids) {
      const puzzle = await kind.load(store, id).catch(ignoreCorruption);
      if (puzzle && (puzzle.lastDay ?? today()) >= today()) return { name, path: lead.path(id) };
    }
  }
  return { name, path: turmaPath(turma) };
}

export async function classesToLose(player: Player): Promise<ReactNode> {
  const classes = (await turmasOf(player)).filter(
    ({ roster, me }) => me.id === roster.organiser && isClass(roster),
  );
  return classes.map((one) => (
    <div className="note bad stack" key={one.roster.id}>
      <p>
        A turma <bdi translate="no">{one.roster.title}</bdi>
        {` será encerrada, e o jogo de ${count(cardsIn(one.roster).length, 'aluno')} com cartão será apagado. Para evitar, passe antes a organização a outra pessoa.`}
      </p>
      <a className="button" href={spreadsheetPath(one)}>
        Baixar planilha
      </a>
    </div>
  ));
}
