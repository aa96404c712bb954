// What other pages show of a player's turmas.

import type { ReactNode } from 'react';
import type { Face, Groups } from '@/app/_site/face';
import { LinkList } from '@/app/_site/frame/parts';
import type { Tool } from '@/app/_site/frame/shell';
import { today } from '@/app/_site/server/clock';
import { report } from '@/app/_site/server/report';
import { siteStore } from '@/app/_site/server/store';
import { listOfNames } from '@/app/_site/text/names';
import type { Day } from '@/lib/calendar/day';
import type { PlayerView } from '@/lib/player/player';
import type { Fields } from '@/lib/store/store';
import { LOST_PLACES, TURMAS, turmaFeature, turmasIn } from '@/lib/turma/feature';
import { oldestDayKept } from '@/lib/turma/results';
import { lostPlacesIn, type Membership, ownTurmas } from '@/lib/turma/view';
import { classesToLose, welcomeCard } from './_class/card-face';
import { beforeMerge } from './_members/before-merge';
import { setPuzzleForMany } from './_puzzles/set-for-many';
import { type League, mustAnswer, standingsOn, turmaPath } from './scene';
import { positionText } from './wording';

function standingText({ lead }: League, membership: Membership, day: Day): string {
  if (mustAnswer(membership)) return 'Há um pedido esperando você';
  const { rows } = standingsOn(lead, membership, day);
  const own = rows.find(({ id }) => id === membership.me.id);
  if (membership.me.hasNoRow && rows.length > 0)
    return `${rows.length} já ${rows.length === 1 ? 'jogou' : 'jogaram'}`;
  if (own)
    return rows.length > 1
      ? `Você está em ${positionText(own.position)} de ${rows.length}`
      : 'Só você jogou até agora';
  return rows.length === 0
    ? 'Ninguém jogou ainda'
    : `${rows.length} já ${rows.length === 1 ? 'jogou' : 'jogaram'}. Falta você!`;
}

/** Where a player stands on a day in each of their turmas. Null if they have none, or if those cannot be read. */
export async function ownTurmaList(league: League, own: PlayerView | null, day: Day): Promise<ReactNode> {
  try {
    const turmas = own ? await ownTurmas(await siteStore(), own, day) : [];
    const links = turmas.map((one) => ({
      href: turmaPath(one, { dia: day === today() ? undefined : day }),
      label: one.roster.title,
      detail: standingText(league, one, day),
    }));
    for (const id of lostPlacesIn(own?.fields ?? {}, today()))
      if (!turmas.some(({ roster }) => roster.id === id))
        links.push({
          href: `/turma/${id}`,
          label: 'Você saiu de uma turma',
          detail: 'Seu nome passou para outro aparelho',
        });
    return links.length > 0 ? <LinkList title="Suas turmas" links={links} /> : null;
  } catch (error) {
    report(error);
    return null;
  }
}

const INVITATION = (
  <section className="panel stack">
    <p>
      <b>Jogue com a família ou a classe.</b> Numa turma, o placar de todos se preenche sozinho, todo dia.
    </p>
    <a className="button" href="/turma">
      Criar uma turma
    </a>
  </section>
);

/** Leads to a player's only turma, or to the list of them. */
function tools(fields: Fields): Tool[] {
  const [first, second] = turmasIn(fields);
  if (!first) return [];
  return [
    second
      ? { href: '/turma', icon: 'people', label: 'Suas turmas' }
      : { href: `/turma/${first.id}`, icon: 'people', label: 'Sua turma' },
  ];
}

async function handOut(own: PlayerView, puzzleId: string): Promise<ReactNode> {
  const turmas = await ownTurmas(await siteStore(), own, today());
  const organised = turmas.filter(({ roster, me }) => me.id === roster.organiser);
  if (organised.length === 0)
    return (
      <p className="soft">
        Para ver o resultado de cada um, <a href="/turma">crie uma turma</a> e passe o desafio para ela.
      </p>
    );
  const hasIt = ({ roster }: Membership): boolean => roster.puzzles.some(({ id }) => id === puzzleId);
  const others = organised.filter((one) => !hasIt(one)).map(({ roster }) => roster);
  const [only] = others.length === 1 ? others : [];
  return (
    <>
      <input type="hidden" name="desafio" value={puzzleId} />
      {organised.filter(hasIt).map(({ roster: { id, title } }) => (
        <button className="button" type="submit" name="depois" value={`turmas:${id}`} key={id}>
          {`Resultados de ${title}`}
        </button>
      ))}
      {others.length > 0 && (
        <div className="stack">
          {only && <input type="hidden" name="turmas" value={only.id} />}
          {!only && (
            <div>
              {others.map(({ id, title }) => (
                <label className="check" key={id}>
                  <input type="checkbox" name="turmas" value={id} />
                  <bdi translate="no">{title}</bdi>
                </label>
              ))}
            </div>
          )}
          <button
            className="button"
            type="submit"
            name="depois"
            value="turmas"
          >{`Passar para ${only?.title ?? 'as turmas marcadas'}`}</button>
        </div>
      )}
    </>
  );
}

export const turmaGroups = (league: League): Groups => ({
  fields: [TURMAS.name],
  tools,
  standing: async (own, day) => day >= oldestDayKept(today()) && ownTurmaList(league, own, day),
  invitation: INVITATION,
  handOut,
  setPuzzle: setPuzzleForMany,
});

export const turmaFace = (league: League): Face => ({
  id: turmaFeature.id,
  home: {
    fields: () => [TURMAS.name, LOST_PLACES.name],
    today: async (own, day) => (await ownTurmaList(league, own, day)) ?? INVITATION,
    links: { Turmas: '/turma' },
  },
  codeNoun: 'turma',
  privacy: {
    'Numa turma': `o nome que você digitou e, por nove semanas, seus resultados ${listOfNames([league.lead, ...league.others].map(({ name }) => `no ${name}`))}. Só quem está na turma vê, e tudo some se você sair dela ou apagar seus dados.`,
    'Quem organiza a turma': `pode remover você e, se alguém disser “Sou eu”, passar o seu nome para outro aparelho. Esse aparelho recebe uma cópia do seu ${league.lead.name} de cada dia, que fica com ele, e mais nada: nem outras turmas, nem outros jogos ou desafios, nem a sua chave. Você continua com o seu jogo, e recebe um aviso.`,
    'Com um cartão de aluno':
      'só o nome curto que está no cartão, a posição na lista e o que você jogou. A lista com os nomes completos não fica guardada. Quem organiza a turma vê e baixa os seus resultados, conhece a sua chave e pode trocá-la. Tudo é apagado quando essa pessoa remove você, encerra a turma ou apaga os dados dela. Enquanto você joga, o navegador guarda o nome, para mostrar quem entrou.',
  },
  erasure: { leaves: 'das turmas', warning: classesToLose },
  welcomeCard: (player) => welcomeCard(league, player),
  beforeMerge,
  invitations: {
    turma: {
      game: league.lead.name,
      accent: 'honey',
      occasion: 'Convite para uma turma',
      figure: 'Vem jogar com a gente',
      headline: 'Entrar na turma',
      picture: { letters: 'aturmos' },
    },
  },
  targetHeading: ({ title }) => ({ kind: 'Turma', title }),
});
