// Functions and not components, so that a failing store reaches `guardedPage`.
import type { ReactNode } from 'react';
import { Form } from '@/app/_components/form';
import { HivePicture } from '@/app/_components/hive-picture';
import { missingPage } from '@/app/_server/page';
import { currentPlayer } from '@/app/_server/session';
import { siteStore } from '@/app/_server/store';
import { dayAndMonth } from '@/app/_text/dates';
import { count } from '@/app/_text/format';
import { puzzlePath } from '@/app/soletra/_parts/paths';
import { addDays, type Day } from '@/lib/calendar/day';
import type { CustomSource } from '@/lib/content/source';
import { KNOWN_PUZZLE_FIELDS, knownPuzzles } from '@/lib/player/known-puzzles';
import { identityRead, type PlayerView, viewPlayer } from '@/lib/player/player';
import { seeClassResults } from '@/lib/player/set-puzzles';
import { gameIn } from '@/lib/player/soletra';
import { progressField } from '@/lib/player/soletra-fields';
import { customSource, puzzleRead, type Titled } from '@/lib/records/puzzle';
import { readAhead } from '@/lib/store/read-ahead';
import { type Fields, ignoreCorruption } from '@/lib/store/store';
import { MAX_SET_PUZZLES, type Roster } from '@/lib/turma/roster';
import { setPuzzle } from '../actions';
import { ClassScreen } from './class-screen';
import { type Scene, turmaPath } from './scene';

/** How long the latest puzzle also shows above the day. */
const NEWS_DAYS = 7;
const PUZZLES_OFFERED = 30;
const TOLD = 'Quem organiza a turma vê o seu resultado e as palavras que faltaram.';

type SetPuzzle = { source: CustomSource; setOn: Day };

const isOrganiser = ({ roster, me }: Scene): boolean => me.id === roster.organiser;

export const hasPuzzlesTab = (scene: Scene): boolean => isOrganiser(scene) || scene.roster.puzzles.length > 0;

/** The puzzles that are still there, and the viewer's progress in them, in one round trip. */
async function loadSet(
  puzzles: Roster['puzzles'],
  alsoOwn: string[] = [],
): Promise<{ set: SetPuzzle[]; own: PlayerView }> {
  const player = (await currentPlayer()) ?? missingPage();
  const names = [...alsoOwn, ...puzzles.map(({ id }) => progressField(id).name)];
  const store = await readAhead(player.store, [
    identityRead(player, names),
    ...puzzles.map(({ id }) => puzzleRead(id)),
  ]);
  const sources = await Promise.all(puzzles.map(({ id }) => customSource(store, id).catch(ignoreCorruption)));
  const set = puzzles.flatMap(({ setOn }, at) => {
    const source = sources[at];
    return source ? { source, setOn } : [];
  });
  return { set, own: await viewPlayer({ ...player, store }, names) };
}

function card(scene: Scene, { source, setOn }: SetPuzzle, own?: Fields): ReactNode {
  const { progress, answers } = gameIn(own ?? {}, source);
  const [href, label] = isOrganiser(scene)
    ? [turmaPath(scene, { ver: 'desafios', desafio: source.id }), 'Ver resultados']
    : [puzzlePath(source.id), progress.ended ? 'Rever' : progress.found.length > 0 ? 'Continuar' : 'Jogar'];
  const found = progress.found.length > 0 && !isOrganiser(scene) ? `${progress.found.length} de ` : '';
  return (
    <a className="panel set-puzzle" href={href} key={source.id}>
      <HivePicture letters={source.puzzle.letters} />
      <span>
        <small>{`Desafio de ${dayAndMonth(setOn)}`}</small> <bdi translate="no">{source.title}</bdi>{' '}
        <small>
          {`${found}${count(answers.length, 'palavra')} · `}
          <u>{label}</u>
        </small>
      </span>
    </a>
  );
}

export async function latestPuzzle(scene: Scene): Promise<ReactNode> {
  const recent = scene.roster.puzzles.filter(({ setOn }) => addDays(setOn, NEWS_DAYS) > scene.today);
  if (recent.length === 0) return null;
  const {
    set: [latest],
    own,
  } = await loadSet(recent);
  if (!latest) return null;
  if (isOrganiser(scene)) return card(scene, latest);
  return (
    <div>
      {card(scene, latest, own.fields)}
      <p className="soft told">{TOLD}</p>
    </div>
  );
}

function Picker({ code, offered }: { code: string; offered: Titled[] }): ReactNode {
  return (
    <section className="stack">
      <h3>Passar um desafio</h3>
      <p className="soft">
        {`A turma o encontra aqui, e você vê como cada um se saiu. Ficam os ${MAX_SET_PUZZLES} mais recentes.`}
      </p>
      {offered.length > 0 && (
        <Form action={setPuzzle} fields={{ codigo: code }} className="with-button">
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
      <a className="button" href="/soletra/criar">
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
  } = await loadSet(asked);
  const results = one && (await seeClassResults(await siteStore(), scene, own, one.source));
  return results && <ClassScreen code={scene.roster.id} source={one.source} results={results} />;
}

export async function puzzlesScreen(scene: Scene): Promise<ReactNode> {
  const results = await resultsScreen(scene);
  if (results) return results;
  const { id: code, puzzles } = scene.roster;
  const { set, own } = await loadSet(puzzles, KNOWN_PUZZLE_FIELDS);
  const { authored, played } = await knownPuzzles(await siteStore(), isOrganiser(scene) ? own.fields : {});
  const unset = [...authored, ...played].filter((one) => !puzzles.some(({ id }) => id === one.id));
  return (
    <>
      <section className="stack">
        <h2>Desafios da turma</h2>
        {set.length === 0 && <p>Nenhum desafio por enquanto.</p>}
        {set.length > 0 && !isOrganiser(scene) && <p className="soft">{TOLD}</p>}
        {set.map((one) => card(scene, one, own.fields))}
      </section>
      {isOrganiser(scene) && <Picker code={code} offered={unset.slice(0, PUZZLES_OFFERED)} />}
    </>
  );
}
