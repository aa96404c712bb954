// Functions and not components, so that a failing store reaches `guardedPage`.
import type { ReactNode } from 'react';
import { Form } from '@/app/_components/form';
import { HivePicture } from '@/app/_components/hive-picture';
import { currentPlayer } from '@/app/_server/session';
import { siteStore } from '@/app/_server/store';
import { dayAndMonth } from '@/app/_text/dates';
import { count } from '@/app/_text/format';
import { puzzlePath } from '@/app/soletra/_parts/paths';
import { addDays, type Day } from '@/lib/calendar/day';
import type { CustomSource } from '@/lib/content/source';
import { KNOWN_PUZZLE_FIELDS, knownPuzzles } from '@/lib/player/known-puzzles';
import { readPlayer, viewPlayer } from '@/lib/player/player';
import type { RecentEntry } from '@/lib/player/recent';
import { seeClassResults } from '@/lib/player/set-puzzles';
import { gameIn } from '@/lib/player/soletra';
import { progressField } from '@/lib/player/soletra-fields';
import { customSource } from '@/lib/records/puzzle';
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

/** Those that have been deleted are left out. */
async function withSources(puzzles: Roster['puzzles']): Promise<SetPuzzle[]> {
  const store = await siteStore();
  const sources = await Promise.all(puzzles.map(({ id }) => customSource(store, id).catch(ignoreCorruption)));
  return puzzles.flatMap(({ setOn }, at) => {
    const source = sources[at];
    return source ? { source, setOn } : [];
  });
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
        <small>{`Desafio de ${dayAndMonth(setOn)}`}</small> <bdi>{source.title}</bdi>{' '}
        <small>
          {`${found}${count(answers.length, 'palavra')} · `}
          <u>{label}</u>
        </small>
      </span>
    </a>
  );
}

const progressNames = (puzzles: Roster['puzzles']): string[] =>
  puzzles.map(({ id }) => progressField(id).name);

export async function latestPuzzle(scene: Scene): Promise<ReactNode> {
  const recent = scene.roster.puzzles.filter(({ setOn }) => addDays(setOn, NEWS_DAYS) > scene.today);
  // One at a time, since the first is nearly always there.
  let latest: SetPuzzle | undefined;
  for (const one of recent) latest ??= (await withSources([one]))[0];
  if (!latest) return null;
  if (isOrganiser(scene)) return card(scene, latest);
  return (
    <div>
      {card(scene, latest, await readPlayer(await currentPlayer(), [progressField(latest.source.id).name]))}
      <p className="soft told">{TOLD}</p>
    </div>
  );
}

function Picker({ code, offered }: { code: string; offered: RecentEntry[] }): ReactNode {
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
  const player = await currentPlayer();
  const asked = scene.roster.puzzles.filter(({ id }) => id === scene.query.desafio);
  const [set] = isOrganiser(scene) ? await withSources(asked) : [];
  if (!player || !set) return null;
  const own = await viewPlayer(player, progressNames(asked));
  const results = await seeClassResults(player.store, scene, own, set.source);
  return results && <ClassScreen code={scene.roster.id} source={set.source} results={results} />;
}

export async function puzzlesScreen(scene: Scene): Promise<ReactNode> {
  const results = await resultsScreen(scene);
  if (results) return results;
  const { id: code, puzzles } = scene.roster;
  const names = [...KNOWN_PUZZLE_FIELDS, ...progressNames(puzzles)];
  const [set, own] = await Promise.all([withSources(puzzles), readPlayer(await currentPlayer(), names)]);
  const { authored, played } = await knownPuzzles(await siteStore(), isOrganiser(scene) ? own : {});
  const unset = [...authored, ...played].filter((one) => !puzzles.some(({ id }) => id === one.id));
  return (
    <>
      <section className="stack">
        <h2>Desafios da turma</h2>
        {set.length === 0 && <p>Nenhum desafio por enquanto.</p>}
        {set.length > 0 && !isOrganiser(scene) && <p className="soft">{TOLD}</p>}
        {set.map((one) => card(scene, one, own))}
      </section>
      {isOrganiser(scene) && <Picker code={code} offered={unset.slice(0, PUZZLES_OFFERED)} />}
    </>
  );
}
