import { CLASS_LIST } from '../support/class-list';
import { addressIn, press, type Sending, type Visit } from './visitor';

/** A class made from a list, as its teacher and a pupil with a card see it. */
export async function pupilsTour({ look, newPlayer }: Visit): Promise<void> {
  const [teacher, pupil] = [newPlayer(), newPlayer()];
  const { path: members } = await press(teacher, '/turma', 'Criar turma', {
    turma: '6º B',
    nome: 'Prof',
    papel: 'organiza',
  });
  const turma = members.replace(/\?.*/, '');
  await look('class with no list', teacher, members);
  const adding = (lista: string): Sending => ({
    typed: { lista },
    label: 'Adicionar',
    shows: 'Confira os nomes',
  });
  await look('checking a list', teacher, members, adding(CLASS_LIST));
  const cards = await teacher.press(
    await press(teacher, members, 'Adicionar', { lista: CLASS_LIST }),
    'Confirmar',
  );
  await look('a doubtful name', teacher, members, adding('Maria Eduarda Guimarães Albuquerque\nZeca Luz'));
  await press(teacher, '/turma', 'Criar turma', { turma: '7º A', nome: 'Prof', papel: 'organiza' });
  const made = await press(teacher, '/soletra/criar', 'Criar', {
    texto: 'gatosre',
    titulo: 'Revisão do bimestre',
  });
  const puzzle = addressIn(made, /\/soletra\/desafio-[\w-]+/);
  await look('setting for several classes', teacher, `${puzzle}/editar`);
  await press(teacher, `${puzzle}/editar`, /^Passar para/, { turmas: turma.replace('/turma/', '') });
  await press(teacher, `${puzzle}/editar`, 'Salvar', { meta: '20', prazo: '2099-03-05' });
  const chave = addressIn(cards, /(?<=class="card-key"[^>]*>)[^<]+/);
  await press(pupil, '/entrar', 'Entrar', { chave, meu: 'sim' });
  await press(pupil, puzzle, 'Enviar', { palavra: 'gato' });
  await look("card's board", pupil, puzzle);
  await look("card's front page", pupil, '/');
  await look("card's key", pupil, '/levar');
  for (const side of ['cartoes', 'membros', 'membros&membro=1', 'resultados'])
    await look(`class's ${side}`, teacher, `${turma}?ver=${side}`);
  await look('erasing a teacher', teacher, '/privacidade?ver=apagar');
}
