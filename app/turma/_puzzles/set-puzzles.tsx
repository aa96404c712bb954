// Functions and not components, so that a failing store reaches `guardedPage`.

import type { ReactNode } from 'react';
import { Form } from '@/app/_site/forms/form';
import { HivePicture } from '@/app/_site/frame/hive-picture';
import { missingPage } from '@/app/_site/server/page';
import { currentPlayer } from '@/app/_site/server/session';
import { siteStore } from '@/app/_site/server/store';
import { count, dayAndMonth } from '@/app/_site/text/format';
import { addDays, type Day } from '@/lib/calendar/day';
import type { SetPuzzle, SettablePuzzles } from '@/lib/games/daily-game';
import { identityRead, type PlayerView, viewPlayer } from '@/lib/player/player';
import { readAhead } from '@/lib/store/read-ahead';
import { type Fields, ignoreCorruption } from '@/lib/store/store';
import { seeClassResults } from '@/lib/turma/class-results';
import { MAX_SET_PUZZLES, type Roster } from '@/lib/turma/roster';
import { setPuzzle } from '../actions';
import { type Scene, turmaPath } from '../scene';
import { ClassScreen } from './class-screen';

/** How long the latest puzzle also shows above the day. */
const NEWS_DAYS = 7;
const PUZZLES_OFFERED = 30;
const TOLD = 'Quem organiza a turma vê o seu resultado e as palavras que faltaram.';

type Assigned = { puzzle: SetPuzzle; setOn: Day };

const puzzlesOf = ({ lead }: Scene): SettablePuzzles => lead.game.puzzles ?? missingPage();

const isOrganiser = ({ roster, me }: Scene): boolean => me.id === roster.organiser;

export const hasPuzzlesTab = (scene: Scene): boolean =>
  scene.lead.game.puzzles !== undefined && (isOrganiser(scene) || scene.roster.puzzles.length > 0);

/** The puzzles that are still there, and the viewer's progress in them, in one round trip. */
async function loadSet(
  kind: SettablePuzzles,
  puzzles: Roster['puzzles'],
  alsoOwn: string[] = [],
): Promise<{ set: Assigned[]; own: PlayerView }> {
  const player = (await currentPlayer()) ?? missingPage();
  const names = [...alsoOwn, ...puzzles.map(({ id }) => kind.attemptField(id))];
  const store = await readAhead(player.store, [
    identityRead(player, names),
    ...puzzles.map(({ id }) => kind.read(id)),
  ]);
  const loaded = await Promise.all(puzzles.map(({ id }) => kind.load(store, id).catch(ignoreCorruption)));
  const set = puzzles.flatMap(({ setOn }, at) => {
    const puzzle = loaded[at];
    return puzzle ? { puzzle, setOn } : [];
  });
  return { set, own: await viewPlayer({ ...player, store }, names) };
}

function card(scene: Scene, { puzzle, setOn }: Assigned, own?: Fields): ReactNode {
  const {
    words = 0,
    goal = puzzle.goal ?? puzzle.words.length,
    ended = false,
  } = puzzle.attemptIn(own ?? {}) ?? {};
  const [href, label] = isOrganiser(scene)
    ? [turmaPath(scene, { ver: 'desafios', desafio: puzzle.id }), 'Ver resultados']
    : [scene.lead.path(puzzle.id), ended ? 'Rever' : words > 0 ? 'Continuar' : 'Jogar'];
  const found = words > 0 && !isOrganiser(scene) ? `${words} de ` : '';
  return (
    <a className="panel set-puzzle" href={href} key={puzzle.id}>
      <HivePicture letters={puzzle.letters} />
      <span>
        <small>{`Desafio de ${dayAndMonth(setOn)}${puzzle.lastDay ? `, até ${dayAndMonth(puzzle.lastDay)}` : ''}`}</small>{' '}
        <bdi translate="no">{puzzle.title}</bdi>{' '}
        <small>
          {`${found}${count(goal, 'palavra')} · `}
          <u>{label}</u>
        </small>
      </span>
    </a>
  );
}

export async function latestPuzzle(scene: Scene): Promise<ReactNode> {
  const recent = scene.roster.puzzles.filter(({ setOn }) => addDays(setOn, NEWS_DAYS) > scene.today);
  if (recent.length === 0 || !hasPuzzlesTab(scene)) return null;
  const {
    set: [latest],
    own,
  } = await loadSet(puzzlesOf(scene), recent);
  if (!latest) return null;
  if (isOrganiser(scene)) return card(scene, latest);
  return (
    <div>
      {card(scene, latest, own.fields)}
      <p className="soft told">{TOLD}</p>
    </div>
  );
}

function Picker({ scene, offered }: { scene: Scene; offered: { id: string; title: string }[] }): ReactNode {
  return (
    <section className="stack">
      <h3>Passar um desafio</h3>
      <p className="soft">
        {`A turma o encontra aqui, e você vê como cada um se saiu. Cabem ${MAX_SET_PUZZLES}.`}
      </p>
      {offered.length > 0 && (
        <Form action={setPuzzle} fields={{ codigo: scene.roster.id }} className="with-button">
          <label className="field">
            Que você criou ou jogou
            <select className="input" name="desafio">
              {offered.map(({ id, title }) => (
                <option value={id} key={id}>
                  {title}
                </option>
              ))}
            </select>
          </label>
          <button className="button primary" type="submit">
            Passar
          </button>
        </Form>
      )}
      <a className="button" href={scene.lead.newPuzzlePath}>
        Criar um desafio
      </a>
    </section>
  );
}

async function resultsScreen(scene: Scene): Promise<ReactNode> {
  const asked = scene.roster.puzzles.filter(({ id }) => id === scene.query.desafio);
  if (asked.length === 0 || !isOrganiser(scene)) return null;
  const {
    set: [one],
    own,
  } = await loadSet(puzzlesOf(scene), asked);
  const results =
    one &&
    (await seeClassResults(
      await siteStore(),
      scene,
      own,
      one.puzzle,
      puzzlesOf(scene).attemptField(one.puzzle.id),
    ));
  return (
    results && (
      <ClassScreen
        code={scene.roster.id}
        puzzle={one.puzzle}
        href={scene.lead.path(one.puzzle.id)}
        results={results}
      />
    )
  );
}

export async function puzzlesScreen(scene: Scene): Promise<ReactNode> {
  const results = await resultsScreen(scene);
  if (results) return results;
  const { puzzles } = scene.roster;
  const { set, own } = await loadSet(puzzlesOf(scene), puzzles, puzzlesOf(scene).knownFields);
  const known = await puzzlesOf(scene).known(await siteStore(), isOrganiser(scene) ? own.fields : {});
  const unset = known.filter((one) => !puzzles.some(({ id }) => id === one.id));
  return (
    <>
      <section className="stack">
        <h2>Desafios da turma</h2>
        {set.length === 0 && <p>Nenhum desafio por enquanto.</p>}
        {set.length > 0 && !isOrganiser(scene) && <p className="soft">{TOLD}</p>}
        {set.map((one) => card(scene, one, own.fields))}
      </section>
      {isOrganiser(scene) && <Picker scene={scene} offered={unset.slice(0, PUZZLES_OFFERED)} />}
    </>
  );
}
