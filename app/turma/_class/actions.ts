'use server';

import { RedirectType, redirect } from 'next/navigation';
import { z } from 'zod';
import { act, formNonce, readForm, typedText } from '@/app/_site/server/action';
import { missingPage } from '@/app/_site/server/page';
import { report } from '@/app/_site/server/report';
import { asPlayer } from '@/app/_site/server/session';
import { TYPED_NAME_LENGTH } from '@/app/_site/text/names';
import { TROUBLE_TEXT } from '@/app/_site/text/trouble';
import { withQuery } from '@/app/_site/text/url';
import { randomToken } from '@/lib/bytes';
import { nameFault, tidyName } from '@/lib/player/names';
import { identify, idsOf, type Player } from '@/lib/player/player';
import { readCode } from '@/lib/share/code';
import { type ListedPupil, matchList } from '@/lib/turma/class-list/match';
import { LIST_LIMITS, readClassList } from '@/lib/turma/class-list/read';
import { addPupils, issueCards } from '@/lib/turma/pupils';
import { readRoster } from '@/lib/turma/record';
import { isOrganiserAmong, type ListEntry, MAX_MEMBERS } from '@/lib/turma/roster';
import { LIST_FAULTS, TURMA_REFUSALS } from '../wording';

/** `choice` is a member's id, `novo`, `fora`, or '' while the organiser has not chosen. */
export type ListRow = Omit<ListedPupil, 'match'> & { choice: string; isAsked: boolean };

/** It has rows once the list has been read. It holds full names, so it goes in no address and is never stored. */
export type ListState = { text: string; fault: string; rows: ListRow[]; skipped: string[]; nonce: string };

const SKIPPED_SHOWN = 20;
const EMPTY: ListState = { text: '', fault: '', rows: [], skipped: [], nonce: '' };

const listForm = z.object({
  codigo: typedText(20),
  acao: typedText(20),
  lista: z.string().catch(''),
  arquivo: z.instanceof(File).optional().catch(undefined),
  linhas: z.string().catch(''),
  rascunho: formNonce,
  membro: z.coerce.number().int().optional().catch(-1),
});

const shownRows = z
  .array(
    z.object({
      full: z.string(),
      isAsked: z.boolean(),
      candidates: z.array(z.object({ id: z.int(), name: z.string() })),
    }),
  )
  .max(MAX_MEMBERS);

/** The rows that the form showed, with what the organiser typed and chose. */
function answeredRows(form: FormData, shown: string): ListRow[] {
  try {
    return shownRows.parse(JSON.parse(shown)).map((row, at) => ({
      ...row,
      short: tidyName(typedText(TYPED_NAME_LENGTH).parse(form.get(`nome${at}`))),
      choice: row.isAsked ? typedText(10).parse(form.get(`quem${at}`)) : 'novo',
    }));
  } catch {
    return [];
  }
}

async function review(player: Player, code: string, given: string | Uint8Array): Promise<Partial<ListState>> {
  const [own, roster] = [await identify(player), await readRoster(player.store, code)];
  if (!roster || !isOrganiserAmong(roster, idsOf(own))) return { fault: TURMA_REFUSALS['not-organiser'] };
  const list = readClassList(given);
  if (!list.ok) return { fault: LIST_FAULTS[list.refusal] };
  const others = roster.members.filter(({ id, hasNoRow }) => hasNoRow || id === roster.organiser);
  const pupils = roster.members
    .filter((member) => !others.includes(member))
    .map(({ id, name }) => ({ id, name }));
  const rows = matchList(
    list.state.names,
    pupils,
    others.map(({ name }) => name),
  ).map(({ match, ...pupil }) => ({
    ...pupil,
    isAsked: match !== 'new',
    choice: { new: 'novo', doubtful: '' }[match] ?? String(match),
  }));
  const skipped = list.state.skipped.map((line) => line.slice(0, LIST_LIMITS.nameLength));
  const more = skipped.length - SKIPPED_SHOWN;
  return {
    rows,
    skipped: [...skipped.slice(0, SKIPPED_SHOWN), ...(more > 0 ? [`e mais ${more}`] : [])],
    nonce: randomToken(),
  };
}

/** Gives what is wrong, or '' once the pupils are in. */
async function confirm(player: Player, code: string, nonce: string, rows: ListRow[]): Promise<string> {
  const open = rows.find(({ choice }) => choice === '');
  if (open) return `Falta dizer quem é ${open.full}.`;
  const entries = rows.flatMap(({ choice, short }): ListEntry[] => {
    if (choice === 'novo') return short ? [short] : [];
    return /^\d+$/.test(choice) ? [Number(choice)] : [];
  });
  const twice = rows.find(
    ({ choice }, at) => /^\d+$/.test(choice) && rows.findIndex((row) => row.choice === choice) < at,
  );
  if (twice) return `${twice.full} e outra linha estão marcados como a mesma pessoa.`;
  const refusal = await addPupils(player, code, nonce, entries);
  if (refusal !== 'name-repeated' && refusal !== 'name-too-long')
    return refusal ? TURMA_REFUSALS[refusal] : '';
  const taken = (await readRoster(player.store, code))?.members.map(({ name }) => name) ?? [];
  const names = entries.filter((entry) => typeof entry === 'string');
  const faulty = names.find((name, at) => nameFault(name, [...taken, ...names.slice(0, at)]));
  return `${faulty ? `${faulty}: ` : ''}${TURMA_REFUSALS[refusal]}`;
}

/** Both steps of adding a list: reading it, and confirming it. */
export async function addList(_previous: ListState | null, form: FormData): Promise<ListState> {
  const { codigo, acao, lista, arquivo, linhas, rascunho } = readForm(form, listForm);
  const code = readCode(codigo) ?? missingPage();
  const typed = { ...EMPTY, text: lista.slice(0, LIST_LIMITS.bytes + 1) };
  if (acao === 'voltar') return typed;
  const state =
    acao === 'confirmar' ? { ...typed, rows: answeredRows(form, linhas), nonce: rascunho } : typed;
  try {
    if (state.rows.length > 0) {
      const fault = await asPlayer(form, (player) => confirm(player, code, rascunho, state.rows));
      if (fault) return { ...state, fault };
    } else {
      const file =
        arquivo?.size && new Uint8Array(await arquivo.slice(0, LIST_LIMITS.bytes + 1).arrayBuffer());
      if (file && lista.trim())
        return { ...typed, fault: 'Há nomes colados e também um arquivo. Mande um de cada vez.' };
      return { ...typed, ...(await asPlayer(form, (player) => review(player, code, file || typed.text))) };
    }
  } catch (error) {
    return {
      ...state,
      fault: `${TROUBLE_TEXT[report(error)].title}. Tente de novo: ninguém entra duas vezes.`,
    };
  }
  redirect(`/turma/${code}?ver=cartoes`, RedirectType.replace);
}

/** Replaces one member's card or, with no member, issues those that an interrupted request left without a key. */
export async function issue(form: FormData): Promise<void> {
  const { codigo, membro } = readForm(form, listForm);
  const code = readCode(codigo) ?? missingPage();
  const cards = withQuery(`/turma/${code}`, { ver: 'cartoes', membro: membro?.toString() });
  await act(cards, async () => {
    const refusal = await asPlayer(form, (player) => issueCards(player, code, membro));
    if (refusal) return withQuery(`/turma/${code}`, { ver: 'membros', aviso: refusal });
    return withQuery(cards, { aviso: membro === undefined ? undefined : 'cartao' });
  });
}
