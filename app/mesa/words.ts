import type { CardFace } from '@/app/_cards/card-face';
import { FORGOTTEN_NAME } from '@/app/_cards/seat-name';
import { isolated, listOfNames, NAME_FAULT_TEXT } from '@/app/_site/text/names';
import { NO_NAME } from '@/lib/cards/standings';
import type { Notice } from '@/lib/cards/table/state';
import type { TableRefusal } from '@/lib/cards/table/table';
import type { TableView } from '@/lib/cards/table/view';

/** The refusals that are shown above any of a table's screens. The screens word the rest. */
export const TABLE_REFUSALS: Record<
  Exclude<TableRefusal, 'too-few-players' | 'round-under-way' | 'name-was-here'>,
  string
> = {
  ...NAME_FAULT_TEXT,
  'name-repeated':
    'Já tem alguém com esse nome. Use um apelido. Se é você, em outro navegador, tente de novo quando a mesa ficar um minuto sem jogadas.',
  full: 'A mesa está cheia.',
  ended: 'Esta mesa já foi encerrada.',
  'not-seated': 'Você não está nesta mesa. Entre para jogar.',
  'not-host': 'Só quem organiza a mesa pode fazer isso.',
  removed: 'Quem organiza tirou você da mesa. Dá para voltar em 5 minutos.',

  'too-soon': 'Espere completar um minuto sem jogadas.',
};

const NAMES_IN_A_NOTICE = 2;

const HAPPENINGS: Record<Notice['kind'], [one: string, many: string]> = {
  left: ['saiu da mesa', 'saíram da mesa'],
  skipped: ['não respondeu, e a mesa segue', 'não responderam, e a mesa segue'],
  reclaimed: ['voltou ao seu lugar, de outro navegador', 'voltaram aos seus lugares, de outro navegador'],
};

function noticeText(names: string[], [one, many]: [string, string]): string | false {
  const known = names.filter((name) => name !== FORGOTTEN_NAME);
  if (names.length === 1) return `${isolated(known[0] ?? 'Alguém')} ${one}.`;
  const canName = known.length === names.length && names.length <= NAMES_IN_A_NOTICE;
  return names.length > 0 && `${canName ? listOfNames(names) : `${names.length} pessoas`} ${many}.`;
}

/** What has happened to the table since this player last looked, or '' if nothing has. */
export function tableNews(
  { me, match, seats, notices, hasEnded, closed }: TableView,
  face: Pick<CardFace, 'skipText'>,
): string {
  if (!me || closed) return '';
  const wasSkipped = me.skipped && !hasEnded;
  const host = seats.find(({ isHost }) => isHost);
  const isNewHost = notices.some(({ wasHost }) => wasHost);
  const namesOf = (kind: string): string[] => notices.flatMap((one) => (one.kind === kind ? one.name : []));
  return [
    wasSkipped && 'Pularam a sua vez.',
    wasSkipped && match && face.skipText?.(match.view, me.id),
    ...Object.entries(HAPPENINGS).map(([kind, words]) => noticeText(namesOf(kind), words)),
    me.isHost && isNewHost && 'Agora você organiza.',
    host && !me.isHost && (isNewHost || me.wasHost) && `Quem organiza é ${isolated(host.name)}.`,
  ]
    .filter(Boolean)
    .join(' ');
}

/**
 * Replaces every `NO_NAME` in a view with its wording, so that no screen has to. Objects shared within the view
 * stay shared.
 */
export function withForgottenNamed(table: TableView): TableView {
  const copies = new Map<object, unknown>();
  function copy(value: unknown, key?: string): unknown {
    if (typeof value !== 'object' || value === null)
      return key === 'name' && value === NO_NAME ? FORGOTTEN_NAME : value;
    const made =
      copies.get(value) ??
      (Array.isArray(value)
        ? value.map((part) => copy(part))
        : Object.fromEntries(Object.entries(value).map(([name, part]) => [name, copy(part, name)])));
    copies.set(value, made);
    return made;
  }
  return copy(table) as TableView;
}
