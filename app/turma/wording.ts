import { NAME_FAULT_TEXT } from '@/app/_site/text/names';
import { CLAIM_DAYS } from '@/lib/turma/claims';
import type { TurmaRefusal } from '@/lib/turma/commands';
import { TURMAS_A_PLAYER } from '@/lib/turma/feature';
import type { HandOverRefusal } from '@/lib/turma/hand-over';
import { MAX_MEMBERS, MAX_TITLE_LENGTH } from '@/lib/turma/roster';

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
};

const MEDALS = ['🥇', '🥈', '🥉'];

export const positionText = (position: number): string => `${position}º`;

export const medalOrPosition = (position: number): string => MEDALS[position - 1] ?? positionText(position);
