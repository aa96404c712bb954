import { isolated } from '@/app/_site/text/names';
import type { Advice } from '@/lib/batida/bots/strong';
import type { Worth } from '@/lib/batida/rules/rules';
import type { View } from '@/lib/batida/rules/view';
import { cardText, SUIT_NAMES, suitIndex } from '@/lib/cards/card';
import { nameOf, totalText } from '../words';

const handText = ({ total, suit }: Worth): string =>
  suit === null ? `uma trinca, que vale ${totalText(total)}` : `${total} em ${SUIT_NAMES[suit]}`;

/** Why the strong bot would make this move, in one sentence. */
export function reasonText({ reason }: Advice, view: View): string {
  switch (reason.type) {
    case 'makes-31':
      return 'Assim você faz 31, e quem não tem 31 perde uma vida.';
    case 'likely-safe': {
      // The estimate is good to a few points in a hundred, so it is quoted in tenths and never as certain.
      const tenths = Math.round(10 * reason.chance);
      return tenths === 10
        ? `Com ${totalText(reason.total)} pontos, é muito difícil a sua mão ser a menor.`
        : `Com ${totalText(reason.total)} pontos, a chance de escapar da menor mão é de cerca de ${tenths} em 10.`;
    }
    case 'top-helps':
      return view.sight?.pileLeft
        ? `Essa carta deixa você com ${handText(reason.worth)}, e o monte promete menos.`
        : `Essa carta melhora a sua mão: você fica com ${handText(reason.worth)}.`;
    case 'top-is-useless':
      return `A carta ${cardText(reason.top)} não aumenta os seus ${totalText(reason.total)} pontos, então é melhor tentar o monte.`;
    case 'top-adds-little':
      return `A carta ${cardText(reason.top)} só leva você a ${totalText(reason.total)} pontos, e vale mais tentar a sorte no monte.`;
    case 'nothing-left':
      return `O monte acabou, e a carta ${cardText(reason.top)} não aumenta os seus ${totalText(reason.total)} pontos.`;
    case 'keeps-most':
      return `Assim você fica com ${handText(reason.worth)}, o máximo possível agora.`;
    case 'keeps-pair':
      return 'Assim você guarda um par: se vier a terceira carta, é uma trinca, que vale 30½.';
    case 'keeps-chances':
      return 'Você fica com menos pontos agora, mas com mais chance de uma mão alta depois.';
    case 'next-collects':
      return `${isolated(nameOf(view, reason.seat))} pegou ${SUIT_NAMES[suitIndex(reason.spared)]} e joga depois de você, então é melhor segurar a carta ${cardText(reason.spared)}.`;
    case 'next-may-want':
      return `${isolated(nameOf(view, reason.seat))} joga depois de você e pode aproveitar a carta ${cardText(reason.spared)}, então é melhor segurá-la.`;
  }
}
