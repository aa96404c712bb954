import { count, formatNumber } from '@/app/_site/text/format';
import {
  type FileFault,
  type LineFault,
  MAX_TITLE_LENGTH,
  type PuzzleFault,
} from '@/lib/soletra/custom/puzzle-faults';
import type { Taken } from '@/lib/soletra/custom/puzzle-file';
import { HIVE_SIZE } from '@/lib/soletra/rules/letters';

const FAULTS_LISTED = 20;

const NOT_TEXT = {
  word: 'Isso é um documento do Word, não um arquivo de texto. Em “Salvar como”, escolha texto sem formatação (.txt), ou copie e cole o conteúdo.',
  spreadsheet:
    'Isso é uma planilha, não um arquivo de texto. Em “Salvar como” ou “Fazer download”, escolha CSV, ou copie e cole as colunas.',
  rtf: 'Isso é um documento RTF, não um arquivo de texto simples. Em “Salvar como”, escolha texto sem formatação (.txt), ou copie e cole o conteúdo.',
  pdf: 'Isso é um PDF, não um arquivo de texto. Copie e cole o conteúdo.',
  image: 'Isso é uma imagem, não um arquivo de texto. Digite ou cole as palavras.',
  other: 'Isso não é um arquivo de texto. Envie um .txt, ou cole o conteúdo.',
};

function fileFault(fault: FileFault): string {
  switch (fault.code) {
    case 'not-text':
      return NOT_TEXT[fault.kind];
    case 'too-large':
      return `O texto passa do limite de ${fault.limit / 1000} kB.`;
    case 'too-many-words':
      return `A lista passa do limite de ${formatNumber(fault.limit)} palavras.`;
    case 'empty':
      return 'Escreva as sete letras, ou escolha um arquivo.';
    case 'two-ways':
      return 'Duas linhas podem ser as sete letras. Marque a certa.';
    case 'no-hive':
      return 'Nenhuma dessas palavras cabe nas nossas colmeias. Cada uma precisa ter 4 letras ou mais, e até sete diferentes.';
    case 'no-bank-words':
      return 'Não achamos palavras com essas letras. Troque alguma, ou escreva você as palavras.';
  }
}

function lineCause(fault: LineFault): string {
  switch (fault.code) {
    case 'long-title':
      return `o título pode ter até ${fault.limit} caracteres`;
    case 'not-letters':
      return 'aqui deveriam estar as sete letras, sem números nem símbolos';
    case 'letter-count':
      return `tem ${count(fault.count, 'letra')}, e precisa de sete diferentes`;
    case 'repeated-letter':
      return `a letra ${fault.letter.toUpperCase()} está repetida, e as sete precisam ser diferentes`;
    case 'not-a-word':
      return 'uma palavra só pode ter letras, sem hífen, números nem símbolos';
    case 'long-clue':
      return `a dica pode ter até ${fault.limit} caracteres`;
    case 'offensive':
      return `“${fault.word}” é uma palavra ofensiva, e os desafios são para todas as idades`;
    case 'long-word':
      return `passa do limite de ${fault.limit} letras`;
    case 'clue-or-word':
      return 'a segunda parte pode ser uma dica ou outra palavra. Uma dica fica clara depois de dois-pontos';
    case 'shared-clue':
      return 'há mais de uma palavra antes da dica, e cada resposta é uma palavra só';
    case 'long-heading':
      return 'o cabeçalho é longo demais para um título, e só esta linha cabe';
    case 'short':
      return 'tem menos de 4 letras';
    case 'no-centre':
      return 'não contém a letra central';
    case 'outside-letter':
      return 'contém letras que não estão no conjunto inicial';
  }
}

function faultText(fault: PuzzleFault): string {
  if (!('line' in fault)) return fileFault(fault);
  return `${fault.line === null ? '' : `Linha ${fault.line}, `}“${fault.text}”: ${lineCause(fault)}.`;
}

/** Wrong letters make every word faulty, so only the first few faults are shown. */
export function faultTexts(faults: PuzzleFault[]): string[] {
  const texts = [...new Set(faults.map(faultText))];
  const unlisted = texts.length - FAULTS_LISTED;
  return unlisted > 1 ? [...texts.slice(0, FAULTS_LISTED), `E mais ${count(unlisted, 'problema')}.`] : texts;
}

export const EMPTY_FILE =
  'O arquivo está vazio. Escreva nele as letras e as palavras, salve como texto (.txt) e envie de novo.';

function hiveText(letters: string): string {
  const shown = [...letters.slice(0, 2 * HIVE_SIZE).toUpperCase()];
  return `${shown.join(' ')}${letters.length > 2 * HIVE_SIZE ? '…' : ''}`;
}

export function takenText({ line, letters }: Taken): string {
  const source = line === null ? 'do campo “Sete letras”' : `da linha ${line}`;
  const [centre] = letters.toUpperCase();
  return centre
    ? `Lemos as letras ${source}: ${hiveText(letters)}, com ${centre} no centro.`
    : `Tentamos ler as letras ${source}, mas não há nenhuma.`;
}

/** One answer to the question of which line holds the letters. */
export type Choice = { value: string; label: string; detail: string };

export const choiceOf = ({ line, letters, title }: Taken): Choice => ({
  value: letters,
  label: `Usar a linha ${line}: ${hiveText(letters)}`,
  detail: `${letters.charAt(0).toUpperCase()} no centro, ${title ? `com o título “${[...title].slice(0, MAX_TITLE_LENGTH).join('')}”` : 'sem título'}`,
});
