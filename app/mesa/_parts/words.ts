import { NAME_FAULT_TEXT } from '@/app/_cards/names';
import type { TableRefusal } from '@/lib/play/table';

/** The table's own refusals. Each game words its own. */
export const TABLE_REFUSALS: Record<Exclude<TableRefusal, 'too-few-players'>, string> = {
  ...NAME_FAULT_TEXT,
  full: 'A mesa está cheia.',
  ended: 'Esta mesa já foi encerrada.',
  'not-seated': 'Você não está nesta mesa. Entre para jogar.',
  'not-host': 'Só quem organiza a mesa pode fazer isso.',
  removed: 'Quem organiza tirou você da mesa. Dá para voltar em 5 minutos.',
  'round-under-way': 'Espere a rodada terminar para encerrar a mesa.',
  'too-soon': 'Espere completar um minuto sem jogadas.',
};
