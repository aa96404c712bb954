import { count } from '@/app/_site/text/format';
import { isExtra, isInflection, type Refusal, type Verdict } from '@/lib/soletra/rules/guess';
import type { Answer, WordKind } from '@/lib/soletra/rules/puzzle';
import type { Score } from '@/lib/soletra/rules/score';
import type { Failure, Gone } from '../_outbox/receipt';

export type Notice = {
  tone: 'found' | 'special' | 'extra' | 'neutral' | 'refused' | 'waiting';
  /** A refusal of a real word, which is shown in plain ink and does not shake. */
  isGentle?: true;
  text: string;
  detail?: string;
  /** The detail is a word of the puzzle, which a translator must leave alone. */
  isWord?: boolean;
};

const NO_CENTRE: Notice = { tone: 'refused', text: 'Não contém a letra central.' };
const OUTSIDE: Notice = { tone: 'refused', text: 'Contém letras que não estão no conjunto inicial.' };
const CEDILLA = 'O Ç é uma letra à parte, e este jogo só tem o C.';

export const REFUSAL_NOTICES: Record<Refusal, Notice> = {
  repeated: { tone: 'refused', text: 'Palavra já encontrada.' },
  short: { tone: 'refused', text: 'Tem menos de 4 letras.' },
  'no-centre': NO_CENTRE,
  'outside-letter': OUTSIDE,
  'cedilla-no-centre': { ...NO_CENTRE, detail: CEDILLA },
  'cedilla-outside': { ...OUTSIDE, detail: CEDILLA },
  plural: { tone: 'refused', text: 'Aqui só vale o singular.', isGentle: true },
  conjugated: { tone: 'refused', text: 'Aqui o verbo só vale no infinitivo.', isGentle: true },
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
  if (kind !== 'plain')
    return { tone: 'special', text: `${KIND_NAMES[kind]}! ${gain}`, detail: text, isWord: true };
  const praise = points >= 8 ? 'Que achado!' : points >= 6 ? 'Muito bem!' : 'Boa!';
  return { tone: 'found', text: `${praise} ${gain}`, detail: text, isWord: true };
}

export const VERDICTS = [
  'found',
  'extra',
  'extra-known',
  'plural',
  'conjugated',
  'repeated',
  'short',
  'no-centre',
  'outside-letter',
  'cedilla-no-centre',
  'cedilla-outside',
  'unlisted',
  'ended',
] as const;

/** What to say of the latest guess. An author's list may hold plurals and conjugations, so it has no such rule. */
export function noticeFor(
  verdict: Verdict,
  { found, extras }: Pick<Score, 'found' | 'extras'>,
  isDaily: boolean,
): Notice | undefined {
  const [word, extra] = [found.slice(-1)[0], extras.slice(-1)[0]];
  if (verdict === 'found') return word && foundNotice(word);
  if (!isExtra(verdict)) return REFUSAL_NOTICES[isInflection(verdict) && !isDaily ? 'unlisted' : verdict];
  if (!extra) return undefined;
  return verdict === 'extra-known'
    ? { tone: 'extra', text: `Boa, “${extra}” é extra!` }
    : { tone: 'neutral', text: `“${extra}” conta como extra.` };
}

export const FAILURE_TEXTS: Record<Failure, string> = {
  offline: 'Sem conexão',
  limited: 'Muitos jogos novos nesta rede',
  server: 'Armazenamento indisponível',
};

export const STILL_TRYING: Notice = { tone: 'waiting', text: 'Só um instante…' };

/** For a request that failed, or that has had no reply for too long. */
export const failureNotice = (failure: Failure = 'offline'): Notice => ({
  tone: 'waiting',
  text: `${FAILURE_TEXTS[failure]}.`,
  detail: `${failure === 'offline' ? 'Isso precisa de sinal' : 'Isso não deu certo agora'}, mas dá para seguir jogando.`,
});

const goneNotice = (text: string): Notice => ({ tone: 'refused', text, detail: 'Não dá mais para jogar.' });

export const GONE_NOTICES: Record<Gone, Notice> = {
  deleted: goneNotice('Este desafio foi apagado'),
  'taken-down': goneNotice('Este desafio saiu do ar'),
  missing: goneNotice('Este desafio não existe mais'),
};

export const VOTED: Notice = {
  tone: 'found',
  text: 'Anotado, obrigado!',
  detail: 'Quem cuida da lista vai ver o seu pedido.',
};

/** The word for which `Devia valer` is offered, after a verdict on a day's list. */
export const wantedWord = (
  verdict: Verdict,
  typed: string,
  { extras }: Pick<Score, 'extras'>,
): string | undefined =>
  verdict === 'unlisted' || isInflection(verdict)
    ? typed
    : isExtra(verdict)
      ? extras.slice(-1)[0]
      : undefined;
