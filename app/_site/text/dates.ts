import { type Day, weekday } from '@/lib/calendar/day';

const MONTHS =
  'janeiro fevereiro março abril maio junho julho agosto setembro outubro novembro dezembro'.split(' ');

export const WEEKDAYS =
  'domingo segunda-feira terça-feira quarta-feira quinta-feira sexta-feira sábado'.split(' ');

export const monthName = (day: Day): string => MONTHS[Number(day.slice(5, 7)) - 1] ?? '';

/** "25 de dezembro" */
export function dayAndMonth(day: Day): string {
  const date = Number(day.slice(8));
  return `${date === 1 ? '1º' : date} de ${monthName(day)}`;
}

/** "sexta-feira, 25 de dezembro de 2026" */
export const longDate = (day: Day): string =>
  `${WEEKDAYS[weekday(day)]}, ${dayAndMonth(day)} de ${day.slice(0, 4)}`;

/** "25/12/2026" */
export const shortDate = (day: Day): string => day.split('-').reverse().join('/');
