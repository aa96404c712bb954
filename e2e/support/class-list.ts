const FIRST = ['Ana', 'Bruno', 'Caio', 'Débora', 'Érica', 'Fábio', 'Maria Eduarda'];
const LAST = ['Alves', 'Barros', 'Costa', 'Dias', 'Guimarães'];

/** Thirty-five pupils, as a school's system exports them. */
export const CLASS_LIST = [
  'Escola Monteiro Lobato;;',
  'Nº;Nome do aluno;Situação',
  ...FIRST.flatMap((first) => LAST.map((last) => `${first} ${last}`.toUpperCase())).map(
    (name, at) => `${at + 1};${name};Ativo`,
  ),
].join('\n');

export const SHORT_NAMES = FIRST.flatMap((first) => LAST.map((last) => `${first.split(' ')[0]} ${last[0]}.`));
