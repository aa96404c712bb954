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
