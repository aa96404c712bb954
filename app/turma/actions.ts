'use server';

import { z } from 'zod';
import { act, formNonce, readForm, typedText } from '@/app/_site/server/action';
import { missingPage } from '@/app/_site/server/page';
import { asPlayer } from '@/app/_site/server/session';
import { TYPED_NAME_LENGTH } from '@/app/_site/text/names';
import { withQuery } from '@/app/_site/text/url';
import type { Player } from '@/lib/player/player';
import { codeFrom, readCode } from '@/lib/share/code';
import { commandTurma, createTurma } from '@/lib/turma/commands';
import { askForPlace, confirmClaim, refuseClaim, withdrawClaim } from '@/lib/turma/hand-over';
import { readRoster } from '@/lib/turma/record';
import type { Command } from '@/lib/turma/roster';

const turmaForm = z.object({
  turma: typedText(2 * TYPED_NAME_LENGTH),
  nome: typedText(TYPED_NAME_LENGTH),
  codigo: typedText(20),
  acao: typedText(20),
  papel: typedText(20),
  desafio: typedText(40),
  membro: z.coerce.number().int().catch(-1),
  pedido: z.coerce.number().int().catch(-1),
  rascunho: formNonce,
});

export async function foundTurma(form: FormData): Promise<void> {
  const { turma, nome, papel, rascunho } = readForm(form, turmaForm);
  // The nonce comes back too, so that a retry finds the turma that a lost reply has made.
  const back = withQuery('/turma', { turma, nome, papel, rascunho });
  await act(back, async () => {
    const made = await asPlayer(form, (player) =>
      createTurma(player, rascunho, { title: turma, name: nome, hasNoRow: papel !== '' }),
    );
    return made.ok
      ? withQuery(`/turma/${made.state}`, { ver: papel && 'membros' })
      : withQuery(back, { aviso: made.refusal });
  });
}

async function send(
  form: FormData,
  from: string | undefined,
  read: (code: string) => { given: Command; next: string },
): Promise<void> {
  const { codigo, nome } = readForm(form, turmaForm);
  const code = readCode(codigo) ?? missingPage();
  const { given, next } = read(code);
  const back = withQuery(`/turma/${code}`, { ver: from, nome });
  await act(back, async () => {
    const refusal = await asPlayer(form, (player) => commandTurma(player, code, given));
    return refusal ? withQuery(back, { aviso: refusal }) : next;
  });
}

/** Goes on to the turma's own address, which is safe to forward and takes one round trip to read. */
async function knock(
  form: FormData,
  work: (player: Player, code: string) => Promise<string | null>,
): Promise<void> {
  const { codigo, nome } = readForm(form, turmaForm);
  const code = readCode(codigo) ?? missingPage();
  const back = withQuery(`/turma/${code}`, { nome });
  await act(back, () =>
    asPlayer(form, async (player) => {
      const refusal = await work(player, code);
      if (refusal) return withQuery(back, { aviso: refusal });
      return `/turma/${(await readRoster(player.store, code))?.id ?? code}`;
    }),
  );
}

export async function joinTurma(form: FormData): Promise<void> {
  const { nome } = readForm(form, turmaForm);
  await knock(form, (player, code) => commandTurma(player, code, { type: 'join', name: nome, code }));
}

export async function claimPlace(form: FormData): Promise<void> {
  const { nome, membro } = readForm(form, turmaForm);
  await knock(form, (player, code) =>
    askForPlace(player, code, nome ? { name: nome, code } : { member: membro }),
  );
}

export async function answerClaim(form: FormData): Promise<void> {
  const { codigo, acao, pedido } = readForm(form, turmaForm);
  const code = readCode(codigo) ?? missingPage();
  const back = `/turma/${code}`;
  await act(back, () =>
    asPlayer(form, async (player) => {
      if (acao === 'cancelar') return withdrawClaim(player, code).then(() => back);
      const [answer, done] = acao === 'confirmar' ? [confirmClaim, 'confirmado'] : [refuseClaim, 'recusado'];
      return withQuery(back, { aviso: (await answer(player, code, pedido)) ?? done });
    }),
  );
}

export async function runTurma(form: FormData): Promise<void> {
  const { acao, nome, turma, membro, rascunho } = readForm(form, turmaForm);
  await send(form, 'membros', (code) => {
    const members = `/turma/${code}?ver=membros`;
    switch (acao) {
      case 'sair':
        return { given: { type: 'leave' }, next: '/turma?aviso=saiu' };
      case 'fechar':
        return { given: { type: 'close', title: turma }, next: '/turma?aviso=fechou' };
      case 'remover':
        return { given: { type: 'remove', member: membro }, next: `${members}&aviso=removido` };
      case 'apagar':
        return { given: { type: 'remove', member: membro }, next: `${members}&aviso=apagado` };
      case 'passar':
        return { given: { type: 'pass-role', member: membro }, next: members };
      case 'convidar':
        return { given: { type: 'invite' }, next: `/turma/${code}?ver=convite` };
      case 'convite':
        return {
          given: { type: 'reinvite', code: codeFrom(`invitation:${code}:${rascunho}`) },
          next: `/turma/${code}?ver=convite&aviso=trocado`,
        };
      default:
        return { given: { type: 'rename', name: nome }, next: members };
    }
  });
}

export async function setPuzzle(form: FormData): Promise<void> {
  const { acao, desafio } = readForm(form, turmaForm);
  const isUnset = acao === 'retirar';

  await send(form, 'desafios', (code) => ({
    given: { type: isUnset ? 'unset-puzzle' : 'set-puzzle', puzzle: desafio },
    next: withQuery(`/turma/${code}`, { ver: 'desafios', desafio: isUnset ? undefined : desafio }),
  }));
}
