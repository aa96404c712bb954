import { invitationIn } from '@/e2e/support/invitation';
import { OWNER_ENV } from '../support/owner';
import { puzzleOf, TODAY } from '../support/play';
import { addressIn, NAMES, press, type Visit } from './visitor';

const RESULT = /\/r\/[\w.~-]+/;
const { answers } = puzzleOf(TODAY);

export async function soletraTour({ look, newPlayer }: Visit): Promise<void> {
  const [ana, bia] = [newPlayer(), newPlayer()];
  await look('board', ana, '/soletra');
  await look('rules of Soletra', ana, '/soletra/como-jogar');
  await look('a past day', ana, '/soletra/2026-12-24');
  for (const { key } of answers.slice(-4)) await press(ana, '/soletra', 'Enviar', { palavra: key });
  await look('hints on offer', ana, '/soletra?ver=dicas');
  await press(ana, '/soletra?ver=dicas', 'Mostrar dicas');
  await press(ana, '/soletra', 'Pista');
  await look('hints', ana, '/soletra?ver=dicas');
  await look('board with a clue and a refusal', ana, '/soletra?aviso=unlisted&palavra=abcd');
  await look('word list', ana, `/soletra?ver=lista&item=${answers.at(-1)?.text}`);
  await look('sharing', ana, '/soletra?ver=compartilhar');
  await look('giving up', ana, '/soletra?ver=sair');
  const result = addressIn(await press(ana, '/soletra?ver=sair', 'Encerrar'), RESULT);
  await look('end of a day', ana, '/soletra');
  await look('archive', ana, '/soletra/arquivo');
  await look('statistics', ana, '/soletra/estatisticas');
  await look('shared result', bia, result);
  await press(bia, '/soletra', 'Enviar', { palavra: answers[0]?.key ?? '' });
  await look('results side by side', bia, result);
}

/** A turma, a puzzle set for it, and the owner who hears of that puzzle. */
export async function classTour({ look, newPlayer }: Visit): Promise<void> {
  const [teacher, pupil, owner] = [newPlayer(), newPlayer(), newPlayer()];
  const [teacherName = '', pupilName = ''] = NAMES;
  await look('new turma', teacher, '/turma');
  const { path: turma, html } = await press(teacher, '/turma', 'Criar turma', {
    turma: 'Sexto ano B da Escola Monteiro Lobato',
    nome: teacherName,
  });
  await look('turma of one', teacher, turma);
  await look('door of a turma', pupil, invitationIn(html));
  await press(pupil, invitationIn(html), 'Entrar', { nome: pupilName });

  await look('new puzzle', teacher, '/soletra/criar');
  for (const [name, texto, letras, shows] of [
    ['hives on offer', 'chuva, carro, vaca, planeta, nuvem, vento, trovão, neve', '', 'Usar estas letras'],
    ['two readings', 'arara, garça\ntora, tatu', 'agtosre', 'São dicas'],
    ['words that do not fit', 'gato\nrato\nparalelepípedo', 'agtosre', 'Ficar com as que cabem'],
  ] as const)
    await look(name, teacher, '/soletra/criar', { typed: { texto, letras }, label: 'Criar', shows });
  const made = await press(teacher, '/soletra/criar', 'Criar', {
    texto: 'gatosre',
    titulo: 'Revisão do bimestre',
  });
  const puzzle = addressIn(made, /\/soletra\/desafio-[\w-]+/);
  await look("author's board", teacher, puzzle);
  await press(teacher, `${puzzle}/editar`, 'Salvar', { meta: '20', prazo: '2099-03-05' });
  await look('board with a goal', pupil, puzzle);
  await look('answers withheld', pupil, `${puzzle}?ver=sair`);
  for (const side of ['editar', 'editar?ver=apagar', 'folha', 'folha?ver=gabarito'])
    await look(`author's ${side}`, teacher, `${puzzle}/${side}`);
  await look('no puzzles set', teacher, `${turma}?ver=desafios`);
  const { path: results } = await press(teacher, `${puzzle}/editar`, /^Passar para/);
  await press(pupil, puzzle, 'Enviar', { palavra: 'gato' });
  await look("class's results", teacher, results);

  for (const [nth, player] of [teacher, pupil].entries())
    for (const { key } of answers.slice(-2 - nth))
      await press(player, '/soletra', 'Enviar', { palavra: key });
  await look('board of a member', pupil, '/soletra');
  await press(pupil, '/soletra?ver=sair', 'Encerrar');
  let challenge = await pupil.open('/blackjack/desafio');
  await look('challenge', pupil, challenge.path);
  while (!challenge.path.includes('missed')) challenge = await pupil.press(challenge, 'Parar');
  await look('a mistake in the challenge', pupil, challenge.path);
  while ((await pupil.open('/blackjack/desafio')).has('Parar'))
    await press(pupil, '/blackjack/desafio', 'Parar');
  const ended = await pupil.open('/blackjack/desafio');
  await look('end of the challenge', pupil, ended.path);
  await look('a shared challenge beside my own', pupil, addressIn(ended, /\/r\/\w+/));
  await look("turma's day", pupil, turma);
  for (const side of ['semana', 'membros', 'convite', 'desafios'])
    await look(`turma's ${side}`, teacher, `${turma}?ver=${side}`);
  const member = addressIn(await teacher.open(`${turma}?ver=membros`), /membro=\d+/);
  await look('a member', teacher, `${turma}?ver=membros&${member}`);
  await look('front page of a member', pupil, '/');

  await look('reporting', pupil, `${puzzle}/denunciar`);
  await press(pupil, `${puzzle}/denunciar`, 'Denunciar');
  await press(teacher, '/soletra?aviso=unlisted&palavra=abcd', 'Devia valer');
  await look("owner's door", owner, '/painel');
  await press(owner, '/painel', 'Entrar', { senha: OWNER_ENV.OWNER_PASSWORD });
  for (const side of ['resumo', 'palavras', 'moderar'])
    await look(`owner's ${side}`, owner, `/painel?ver=${side}`);
  await look('taking down', owner, `/painel?link=${puzzle}`);
  await look('erasing', teacher, '/privacidade?ver=apagar');
}
