import { FORGOTTEN_NAME } from '@/app/_cards/seat-name';
import { isolated, listOfNames, NAME_FAULT_TEXT } from '@/app/_site/text/names';
import { NO_NAME } from '@/lib/cards/standings';
import type { TableRefusal } from '@/lib/cards/table/table';
import type { TableView } from '@/lib/cards/table/view';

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

const NAMES_IN_A_NOTICE = 2;

function whoLeft(names: string[]): string {
  const known = names.filter((name) => name !== FORGOTTEN_NAME);
  if (names.length === 1) return `${isolated(known[0] ?? 'Alguém')} saiu da mesa.`;
  const canName = known.length === names.length && names.length <= NAMES_IN_A_NOTICE;
  return `${canName ? listOfNames(names) : `${names.length} pessoas`} saíram da mesa.`;
}

/** What has happened to the table since this player last looked, or '' if nothing has. */
export function tableNews({ me, seats, departures, hasEnded, closed }: TableView): string {
  if (!me || closed) return '';
  const wasSkipped = me.skipped && !hasEnded;
  const host = seats.find(({ isHost }) => isHost);
  const isNewHost = departures.some(({ wasHost }) => wasHost);
  return [
    wasSkipped && 'Pularam a sua vez, sem arriscar nada seu.',
    departures.length > 0 && whoLeft(departures.map(({ name }) => name)),
    me.isHost && isNewHost && 'Agora você organiza.',
    host && !me.isHost && (isNewHost || wasSkipped) && `Quem organiza é ${isolated(host.name)}.`,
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
