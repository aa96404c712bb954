import { count } from '@/app/_text/format';
import type { Trouble } from '@/app/_text/trouble';
import type { Refusal, Verdict } from '@/lib/games/soletra/guess';
import type { Answer } from '@/lib/games/soletra/puzzle';
import type { Score } from '@/lib/games/soletra/score';
import type { WordKind } from '@/lib/games/soletra/scoring';

export type Notice = {
  tone: 'found' | 'special' | 'extra' | 'refused' | 'waiting';
  text: string;
  detail?: string;
};

export const REFUSAL_NOTICES: Record<Refusal, Notice> = {
  repeated: { tone: 'refused', text: 'Palavra já encontrada.' },
  short: { tone: 'refused', text: 'Tem menos de 4 letras.' },
  'no-centre': { tone: 'refused', text: 'Não contém a letra central.' },
  'outside-letter': { tone: 'refused', text: 'Contém letras que não estão no conjunto inicial.' },
  unlisted: { tone: 'refused', text: 'Não está na lista de palavras válidas.' },
  ended: { tone: 'refused', text: 'Este jogo já terminou.' },
};

export const KIND_NAMES: Record<Exclude<WordKind, 'plain'>, string> = {
  palindrome: 'Palíndromo',
  'perfect-pangram': 'Pangrama perfeito',
  pangram: 'Pangrama',
};

function foundNotice({ text, points, kind }: Answer): Notice {
  const gain = `+${count(points, 'ponto')}`;
  if (kind !== 'plain') return { tone: 'special', text: `${KIND_NAMES[kind]}! ${gain}`, detail: text };
  const praise = points >= 8 ? 'Que achado!' : points >= 6 ? 'Muito bem!' : 'Boa!';
  return { tone: 'found', text: `${praise} ${gain}`, detail: text };
}

export const VERDICTS = [
  'found',
  'extra',
  'repeated',
  'short',
  'no-centre',
  'outside-letter',
  'unlisted',
  'ended',
] as const;

/** What to say of the latest guess. Only the daily lists are sure to hold no plurals. */
export function noticeFor(
  verdict: Verdict,
  { found, extras }: Pick<Score, 'found' | 'extras'>,
  isDaily: boolean,
): Notice | undefined {
  const scope = isDaily ? 'A lista não tem plurais nem verbos conjugados.' : '';
  const [word, extra] = [found.at(-1), extras.at(-1)];
  if (verdict === 'found') return word && foundNotice(word);
  if (verdict === 'unlisted') return { ...REFUSAL_NOTICES.unlisted, detail: scope };
  if (verdict !== 'extra') return REFUSAL_NOTICES[verdict];
  const why = isDaily ? 'A lista não tem plurais, conjugações nem raridades.' : '';
  const detail = `Mas “${extra}” existe e fica como extra! ${why}`.trim();
  return extra ? { tone: 'extra', text: REFUSAL_NOTICES.unlisted.text, detail } : undefined;
}

export const troubleText = (trouble: Trouble | 'offline'): string =>
  trouble === 'offline'
    ? 'Sem conexão'
    : trouble === 'limited'
      ? 'Muitos jogos novos nesta rede'
      : 'Armazenamento indisponível';
