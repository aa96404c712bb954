import type { DailyFace, GameFace } from '@/app/_site/face';
import { type Query, withQuery } from '@/app/_site/text/url';
import type { Day } from '@/lib/calendar/day';
import { waitingClaims } from '@/lib/turma/claims';
import { type DayStandings, dayStandings } from '@/lib/turma/standings';
import type { Membership } from '@/lib/turma/view';

/** The daily games that a turma shows. It ranks by `lead`, and each of the `others` is a column. */
export type League = { lead: DailyFace; others: DailyFace[] };

/** Undefined if none of these games can lead a turma. */
export function leagueOf(games: GameFace[]): League | undefined {
  const dailies = games.flatMap(({ daily }) => daily ?? []);
  const lead = dailies.find(({ game }) => game.league);
  return lead && { lead, others: dailies.filter((daily) => daily !== lead) };
}

/** All that a member's screens are drawn from. */
export type Scene = Membership &
  League & { day: Day; today: Day; firstDay: Day; query: Query; origin: string };

/** Whether the viewer is the organiser and someone is waiting for their place. */
export const mustAnswer = ({ roster, me }: Membership): boolean =>
  me.id === roster.organiser && waitingClaims(roster, Date.now()).length > 0;

export const turmaPath = ({ roster }: Pick<Membership, 'roster'>, query: Query = {}): string =>
  withQuery(`/turma/${roster.id}`, query);

export const spreadsheetPath = (turma: Pick<Membership, 'roster'>): string =>
  `${turmaPath(turma)}/resultados.csv`;

/** A screen of the given day. Today's has no date in its address. */
export const pathOn = (scene: Scene, day: Day, ver?: string): string =>
  turmaPath(scene, { ver, dia: day === scene.today ? undefined : day });

export const standingsOn = (
  { game }: DailyFace,
  { roster, results, me }: Membership,
  day: Day,
): DayStandings => dayStandings(game, roster.members, results, day, me);
