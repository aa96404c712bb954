import { count } from '@/app/_site/text/format';
import { EXTRA_VERDICTS, type ExtraVerdict, type Refusal, type Verdict } from '@/lib/soletra/rules/guess';
import type { Answer, WordKind } from '@/lib/soletra/rules/puzzle';
import type { Score } from '@/lib/soletra/rules/score';
import type { Failure, Gone } from '../_outbox/receipt';

export type Notice = {
  tone: 'found' | 'special' | 'extra' | 'refused' | 'waiting';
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
  ...EXTRA_VERDICTS,
  'repeated',
  'short',
  'no-centre',
  'outside-letter',
  'cedilla-no-centre',
  'cedilla-outside',
  'unlisted',
  'ended',
] as const;

const REASONS: Record<ExtraVerdict, string> = {
  extra: '',
  'extra-plural': ' É plural.',
  'extra-conjugated': ' É conjugação.',
  'extra-rare': ' É incomum.',
};

const isExtra = (verdict: Verdict): verdict is ExtraVerdict => verdict in REASONS;

/** What to say of the latest guess. Only the daily lists follow rules that explain an extra. */
export function noticeFor(
  verdict: Verdict,
  { found, extras }: Pick<Score, 'found' | 'extras'>,
  isDaily: boolean,
): Notice | undefined {
  const [word, extra] = [found.slice(-1)[0], extras.slice(-1)[0]];
  if (verdict === 'found') return word && foundNotice(word);
  if (!isExtra(verdict)) return REFUSAL_NOTICES[verdict];
  const detail = REFUSAL_NOTICES.unlisted.text + (isDaily ? REASONS[verdict] : '');
  return extra ? { tone: 'extra', text: `Boa, “${extra}” é extra!`, detail } : undefined;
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
  verdict === 'unlisted' ? typed : verdict.startsWith('extra') ? extras.slice(-1)[0] : undefined;
