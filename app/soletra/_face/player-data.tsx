// What the privacy, erasure and merge screens say of a player's Soletra.

import type { ReactNode } from 'react';
import type { Face } from '@/app/_site/face';
import { count, dayAndMonth } from '@/app/_site/text/format';
import { listOfNames } from '@/app/_site/text/names';
import { type Day, isDay } from '@/lib/calendar/day';
import type { PlayerView } from '@/lib/player/player';
import { type Player, readPlayer } from '@/lib/player/player';
import { recentIn } from '@/lib/player/recent';
import { deleteOwnPuzzles } from '@/lib/soletra/custom/authoring';
import { AUTHORED, endedByMerge } from '@/lib/soletra/fields';
import { ignoreCorruption } from '@/lib/store/store';

const PUZZLES_NAMED = 3;

export const privacy: Face['privacy'] = {
  'No seu aparelho':
    'Para jogar sem internet, ele guarda os últimos Soletras que você abriu e as palavras que achou neles.',
  'No servidor': 'Do Soletra, as palavras que você achou e as dicas que pediu.',
  'Numa turma': 'O resultado do Soletra traz seus pontos, suas pistas e as palavras que achou.',
  'Na contagem de cada dia':
    'pontos e palavras achadas, sem nome nem código de ninguém, por cerca de 90 dias.',
  'Num Soletra que você criou':
    'o título, as palavras, as suas dicas e um código que diz que ele é seu, enquanto ele for jogado. Quem joga não vê quem criou. Ao apagar seus dados, você escolhe se ele some também ou fica sem dono.',
  'Num desafio passado para a turma':
    'quem organiza vê seus pontos, suas pistas e as palavras que faltaram, enquanto você estiver nela.',
  'Numa denúncia':
    'o desafio, o dia e uma marca embaralhada, que serve só para ela não contar duas vezes. Por uma hora, contamos também as denúncias de cada rede.',
  'Para quem cuida do site':
    'Também quantos votos cada palavra recebeu: quais votos foram seus fica com o seu jogo, e some com ele.',
};

async function puzzlesChoice(player: Player): Promise<ReactNode> {
  const made = await readPlayer(player, [AUTHORED.name])
    .then((fields) => recentIn(fields, AUTHORED).length)
    .catch(ignoreCorruption);
  if (!made) return null;
  return (
    <div className="note">
      <label className="check">
        <input type="checkbox" name="desafios" value="apagar" />
        <b>
          {made === 1 ? 'Apagar também o desafio que criei' : `Apagar também os ${made} desafios que criei`}
        </b>
      </label>
      O que não for apagado continua no ar, sem dono, e ninguém mais pode editar.
    </div>
  );
}

export const erasure: Face['erasure'] = {
  choice: {
    show: puzzlesChoice,
    async apply(player, form) {
      if (form.get('desafios') === 'apagar') await deleteOwnPuzzles(player);
    },
  },
};

export function beforeMerge(kept: PlayerView, joining: PlayerView, today: Day): ReactNode {
  const ids = endedByMerge(kept.fields, joining.fields, today);
  if (ids.length === 0) return null;
  const named = ids.filter(isDay).sort().reverse().slice(0, PUZZLES_NAMED);
  const others = ids.length - named.length;
  const names = named.map((day) => `o Soletra de ${day === today ? 'hoje' : dayAndMonth(day)}`);
  if (others > 0) names.push(`${named.length > 0 ? 'mais ' : ''}${count(others, 'desafio')}`);
  return (
    <p className="note">{`Juntar encerra ${listOfNames(names)}, que você já encerrou em um dos dois. As palavras achadas nos dois contam.`}</p>
  );
}
