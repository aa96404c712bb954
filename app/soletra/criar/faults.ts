import { count, formatNumber } from '@/app/_text/format';
import type { FileFault, LineFault, PuzzleFault } from '@/lib/games/soletra/puzzle-file';

const NOT_TEXT = {
  word: 'Isso é um documento do Word, não um arquivo de texto. Salve como .txt, ou copie e cole o conteúdo.',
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
      return 'escreva uma palavra por linha, só com letras';
    case 'long-word':
      return `passa do limite de ${fault.limit} letras`;
    case 'short':
      return 'tem menos de 4 letras';
    case 'no-centre':
      return 'não contém a letra central';
    case 'outside-letter':
      return 'contém letras que não estão no conjunto inicial';
  }
}

export const faultText = (fault: PuzzleFault): string =>
  'line' in fault ? `Linha ${fault.line}, “${fault.text}”: ${lineCause(fault)}.` : fileFault(fault);

export const NO_BANK_WORDS =
  'Não achamos palavras com essas letras. Troque alguma, ou escreva as palavras abaixo delas.';
