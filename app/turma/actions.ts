'use server';

import { z } from 'zod';
import { act, formNonce, readForm, typedText } from '@/app/_site/server/action';
import { missingPage } from '@/app/_site/server/page';
import { asPlayer } from '@/app/_site/server/session';
import { TYPED_NAME_LENGTH } from '@/app/_site/text/names';
import { withQuery } from '@/app/_site/text/url';
import { codeFrom, readCode } from '@/lib/share/code';
import { commandTurma, createTurma } from '@/lib/turma/commands';
import type { Command } from '@/lib/turma/roster';

const turmaForm = z.object({
  turma: typedText(2 * TYPED_NAME_LENGTH),
  nome: typedText(TYPED_NAME_LENGTH),
  codigo: typedText(20),
  acao: typedText(20),
  desafio: typedText(40),
  membro: z.coerce.number().int().catch(-1),
  rascunho: formNonce,
});

export async function foundTurma(form: FormData): Promise<void> {
  const { turma, nome, rascunho } = readForm(form, turmaForm);
  // The nonce comes back too, so that a retry finds the turma that a lost reply has made.
  const back = withQuery('/turma', { turma, nome, rascunho });
  await act(back, async () => {
    const made = await asPlayer(form, (player) =>
      createTurma(player, rascunho, { title: turma, name: nome }),
    );
    return made.ok ? `/turma/${made.state}` : withQuery(back, { aviso: made.refusal });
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

export async function joinTurma(form: FormData): Promise<void> {
  const { nome } = readForm(form, turmaForm);
  await send(form, undefined, (code) => ({
    given: { type: 'join', name: nome, code },
    next: `/turma/${code}`,
  }));
}

export async function runTurma(form: FormData): Promise<void> {
  const { acao, nome, membro, rascunho } = readForm(form, turmaForm);
  await send(form, 'membros', (code) => {
    const members = `/turma/${code}?ver=membros`;
    switch (acao) {
      case 'sair':
        return { given: { type: 'leave' }, next: '/turma?aviso=saiu' };
      case 'fechar':
        return { given: { type: 'close' }, next: '/turma?aviso=fechou' };
      case 'remover':
        return { given: { type: 'remove', member: membro }, next: members };
      case 'passar':
        return { given: { type: 'hand-over', member: membro }, next: members };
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
