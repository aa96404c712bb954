import { type Day, weekday } from '@/lib/calendar/day';

/** 1000 → "1.000". By hand, so that the server and every phone agree. */
export const formatNumber = (value: number): string => String(value).replace(/\B(?=(\d{3})+$)/g, '.');

/** "1 ponto", "2 pontos". */
export const count = (amount: number, one: string, many = `${one}s`): string =>
  `${formatNumber(amount)} ${amount === 1 ? one : many}`;

/** 1234.5 → "1.234,5". */
export function formatDecimal(value: number, places: number): string {
  const [whole, fraction] = value.toFixed(places).split('.');
  return `${formatNumber(Number(whole))},${fraction}`;
}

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

/** "25/12" */
export const dayInFigures = (day: Day): string => `${day.slice(8)}/${day.slice(5, 7)}`;

/** "25/12/2026" */
export const shortDate = (day: Day): string => day.split('-').reverse().join('/');
