// The organiser's table of pupils by set puzzle and by week, and the same as a spreadsheet.

import { stringify } from 'csv-stringify/sync';
import { addDays, type Day, mondayOf } from '../calendar/day';
import type { Attempt, DailyGame, SetPuzzle } from '../games/daily-game';
import { playerKey } from '../player/account';
import { readAhead } from '../store/read-ahead';
import { ignoreCorruption, type Store, unlessCorrupt } from '../store/store';
import { keptWeekReads, oldestDayKept, resultsIn } from './results';
import type { Roster } from './roster';
import { type Named, weekStandings } from './standings';

export type Gradebook = {
  /** Oldest first, as are the weeks. */
  puzzles: { puzzle: SetPuzzle; setOn: Day }[];
  mondays: Day[];
  /** In the list's order. An attempt is undefined if the pupil has not started that puzzle. */
  rows: (Named & { attempts: (Attempt | undefined)[]; weekPoints: number[] })[];
};

/** Takes one round trip. The caller must have checked that the viewer is the organiser. */
export async function readGradebook(
  site: Store,
  roster: Roster,
  game: DailyGame,
  today: Day,
): Promise<Gradebook> {
  const pupils = roster.members.filter(({ id, hasNoRow }) => id !== roster.organiser && !hasNoRow);
  const kind = game.puzzles;
  const set = kind ? roster.puzzles.toReversed().map((entry) => ({ ...entry, kind })) : [];
  const names = set.map(({ id, kind }) => kind.attemptField(id));
  const weekReads = keptWeekReads(roster.id, today);
  const pupilReads = set.length > 0 ? pupils.map(({ player }) => ({ key: playerKey(player), names })) : [];
  const store = await readAhead(site, [
    ...weekReads,
    ...pupilReads,
    ...set.map(({ id, kind }) => kind.read(id)),
  ]);
  const [weeks = [], records = []] = await Promise.all(
    [weekReads, pupilReads].map((reads) =>
      Promise.all(reads.map(({ key, names }) => store.read(key, names))),
    ),
  );
  const loaded = await Promise.all(set.map(({ id, kind }) => kind.load(store, id).catch(ignoreCorruption)));
  const puzzles = set.flatMap(({ setOn }, at) => {
    const puzzle = loaded[at];
    return puzzle ? { puzzle, setOn } : [];
  });

  const founded = mondayOf(roster.members.map(({ joinedOn }) => joinedOn).sort()[0] ?? today);
  const mondays = weekReads
    .map((_, nth) => addDays(oldestDayKept(today), 7 * nth))
    .filter((day) => day >= founded);
  const results = resultsIn(roster.id, Object.assign({}, ...weeks.map(({ fields }) => fields)));
  const standings = mondays.map((monday) => weekStandings(game, pupils, results, monday));
  const rows = pupils.map(({ id, name }, at) => ({
    id,
    name,
    attempts: puzzles.map(({ puzzle }) => unlessCorrupt(() => puzzle.attemptIn(records[at]?.fields ?? {}))),
    weekPoints: standings.map((week) => week.find((row) => row.id === id)?.points ?? 0),
  }));
  return { puzzles, mondays, rows };
}

/** A spreadsheet would read a name such as 007 or 1/2 as a number or a date. */
const asText = (name: string): string =>
  /^[^\p{L}]*\d/u.test(name) && !/^[=+@-]/.test(name) ? `'${name}` : name;

/** For Brazilian Excel, which expects semicolons and needs the BOM. The cells of a puzzle not yet started are empty. */
export function gradebookCsv({ puzzles, mondays, rows }: Gradebook, date: (day: Day) => string): string {
  const header = [
    'Nome',
    ...puzzles.flatMap(({ puzzle, setOn }) =>
      ['palavras', 'pontos', 'pistas'].map((what) => `${puzzle.title} (${date(setOn)}): ${what}`),
    ),
    ...mondays.map((monday) => `Semana de ${date(monday)}: pontos`),
  ];
  const body = rows.map(({ name, attempts, weekPoints }) => [
    asText(name),
    ...attempts.flatMap((attempt) => [attempt?.words, attempt?.points, attempt?.clues]),
    ...weekPoints,
  ]);
  return stringify([header, ...body], {
    delimiter: ';',
    bom: true,
    escape_formulas: true,
    record_delimiter: 'windows',
    // Excel in other countries splits at commas, after which a name could begin a formula.
    quoted_match: /[,\t]/,
  });
}
