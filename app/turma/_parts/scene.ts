import { type Query, withQuery } from '@/app/_text/url';
import type { Day } from '@/lib/calendar/day';
import { dailySource } from '@/lib/content/source';
import { answersOf } from '@/lib/games/soletra/puzzle';
import type { Membership } from '@/lib/player/turma-view';
import { type DayStandings, dayStandings } from '@/lib/turma/standings';

/** All that a member's screens are drawn from. */
export type Scene = Membership & { day: Day; today: Day; firstDay: Day; query: Query; origin: string };

export const turmaPath = ({ roster }: Pick<Membership, 'roster'>, query: Query = {}): string =>
  withQuery(`/turma/${roster.id}`, query);

/** A screen of the given day, whose address is bare for today. */
export const pathOn = (scene: Scene, day: Day, ver?: string): string =>
  turmaPath(scene, { ver, dia: day === scene.today ? undefined : day });

export const standingsOn = ({ roster, results, me }: Membership, day: Day): DayStandings =>
  dayStandings(roster.members, results, day, answersOf(dailySource(day).puzzle), me);
