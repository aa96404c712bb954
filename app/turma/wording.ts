import { NAME_FAULT_TEXT } from '@/app/_site/text/names';
import { CLAIM_DAYS } from '@/lib/turma/claims';
import { LIST_LIMITS, type ListFault } from '@/lib/turma/class-list/read';
import type { TurmaRefusal } from '@/lib/turma/commands';
import { TURMAS_A_PLAYER, TURMAS_WITHOUT_A_ROW } from '@/lib/turma/feature';
import type { HandOverRefusal } from '@/lib/turma/hand-over';
import { MAX_MEMBERS, MAX_SET_PUZZLES, MAX_TITLE_LENGTH } from '@/lib/turma/roster';

export const TURMA_REFUSALS: Record<TurmaRefusal | HandOverRefusal, string> = {
  'name-too-long': NAME_FAULT_TEXT['name-too-long'],
  'name-repeated': NAME_FAULT_TEXT['name-repeated'],
  'no-name': 'Diga como a turma chama você.',
  'no-title': 'Dê um nome à turma.',
  'title-too-long': `O nome da turma pode ter até ${MAX_TITLE_LENGTH} caracteres.`,
  full: `Esta turma está cheia: cabem ${MAX_MEMBERS} pessoas.`,
  'no-place': 'Esse nome não está mais na turma.',
  'organisers-place': 'Esse nome é de quem organiza a turma, e só volta com a chave.',
  'many-claims': 'Já há muitos pedidos esperando. Peça a quem organiza que responda, e tente de novo.',
  'no-claim': `Esse pedido não está mais esperando: foi respondido, cancelado ou passou de ${CLAIM_DAYS} dias.`,
  'claimant-full': 'Quem pediu está em turmas demais. Peça que saia de uma, e confirme de novo.',
  'not-member': 'Você não está mais nesta turma.',
  'not-organiser': 'Só quem organiza a turma pode fazer isso.',
  gone: 'Este convite não vale mais.',
  'no-puzzle': 'Esse desafio não existe mais.',
  'too-many': `Você já está em ${TURMAS_A_PLAYER} turmas, que é o máximo. Saia de uma para entrar em outra.`,
  'too-many-organised': `Você já organiza ${TURMAS_WITHOUT_A_ROW} turmas sem jogar, que é o máximo. Encerre uma antes.`,
  'puzzles-full': `Esta turma já tem ${MAX_SET_PUZZLES} desafios, que é o máximo. Baixe a planilha e tire um deles, ou crie outra turma.`,
  'wrong-title': 'Para encerrar, digite o nome da turma. Nada foi apagado.',
  'has-cards':
    'Esta turma tem alunos com cartão. Antes de sair, passe a organização a outra pessoa, ou encerre a turma.',
  'card-organiser': 'Quem entra com cartão não pode organizar a turma.',
  'cards-place': 'Esse nome entra com cartão. Se é você, use o seu, ou peça outro a quem organiza.',
  card: 'Com um cartão, só quem organiza a turma pode mudar isso.',
  unconfirmed: 'Nada mudou: neste computador, é preciso digitar a sua chave de novo antes.',
};

export const LIST_FAULTS: Record<ListFault, string> = {
  'too-big': `A lista passa de ${LIST_LIMITS.bytes / 1000} kB. Copie só a coluna dos nomes e cole aqui.`,
  'not-text':
    'Esse arquivo não é CSV nem texto. Se for do Excel, do Word ou um PDF, abra-o, copie os nomes e cole aqui.',
  'no-names': 'Não achamos nenhum nome. Escreva um por linha.',
  'too-many-names': `A lista é longa demais: cabem ${MAX_MEMBERS} alunos numa turma. Mande uma turma de cada vez.`,
  'unclear-columns':
    'Há mais de uma coluna com nomes. Deixe um nome por linha, sem vírgulas, ou escreva “Nome” no alto da coluna certa.',
};

const MEDALS = ['🥇', '🥈', '🥉'];

export const positionText = (position: number): string => `${position}º`;

export const medalOrPosition = (position: number): string => MEDALS[position - 1] ?? positionText(position);
