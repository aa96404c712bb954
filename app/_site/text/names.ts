import { MAX_NAME_LENGTH } from '@/lib/player/names';

/** More than any valid name needs, so that a long one is refused rather than cut. */
export const TYPED_NAME_LENGTH = 130;

export const NAME_FAULT_TEXT = {
  'name-too-long': `Use um nome de até ${MAX_NAME_LENGTH} caracteres.`,
  'name-repeated': 'Já tem alguém com esse nome. Use um apelido ou o sobrenome.',
  'seat-count': 'Escolha o número de jogadores na lista.',
};

/** Keeps a right-to-left name from reordering the sentence around it. */
export const isolated = (name: string): string =>
  /[\u0590-\u08ff\ufb1d-\ufefc]/.test(name) ? `\u2068${name}\u2069` : name;

const portugueseList = /* @__PURE__ */ new Intl.ListFormat('pt-BR');

/** "Ana, Bia e Caio" */
export const listOfNames = (names: string[]): string => portugueseList.format(names.map(isolated));

/** About as many characters as fit across a phone's screen. */
const LIST_LENGTH = 45;

/** The names, or "4 jogadores" where they would crowd the felt, whose seats show who they are. */
export function namesOrCount(names: string[]): string {
  const list = listOfNames(names);
  return names.length > 1 && list.length > LIST_LENGTH ? `${names.length} jogadores` : list;
}
