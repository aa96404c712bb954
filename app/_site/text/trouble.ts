import type { StoreFault } from '@/lib/store/store';

export type Trouble = StoreFault | 'cookies' | 'changed' | 'early' | 'unexpected';

const NOTHING_LOST = 'Nada do que você já jogou se perdeu.';

export const TROUBLE_TEXT: Record<Trouble, { title: string; detail: string }> = {
  unavailable: {
    title: 'Não conseguimos acessar o seu jogo',
    detail: `O armazenamento do site está lento ou indisponível agora. ${NOTHING_LOST}`,
  },
  quota: {
    title: 'O site lotou',
    detail: `O armazenamento do site atingiu o limite de uso e está indisponível por enquanto. ${NOTHING_LOST}`,
  },
  busy: {
    title: 'Muitas jogadas ao mesmo tempo',
    detail: `Esta jogada ficou de fora. ${NOTHING_LOST}`,
  },
  limited: {
    title: 'Muitos jogos novos nesta rede',
    detail:
      'Esta rede chegou ao limite de jogadores ou jogos novos por hora. Tente de novo mais tarde. Quem já estava jogando pode continuar.',
  },
  disk: {
    title: 'Não conseguimos salvar',
    detail: `O disco do servidor está cheio ou não aceita gravação. ${NOTHING_LOST}`,
  },
  corrupt: {
    title: 'Não conseguimos ler este jogo',
    detail: 'O registro dele está danificado. Não apagamos nada, e os outros jogos continuam funcionando.',
  },
  newer: {
    title: 'Este jogo é de uma versão mais nova',
    detail: `Ele volta a abrir assim que o site terminar de ser atualizado. ${NOTHING_LOST}`,
  },
  unconfigured: {
    title: 'Falta configurar o armazenamento',
    detail: 'Quem cuida do site precisa completar a configuração para que os jogos sejam salvos.',
  },
  cookies: {
    title: 'Seu navegador não guardou o jogo',
    detail:
      'O site precisa de um cookie para lembrar as suas jogadas. Permita cookies deste site, ou abra o link em outro navegador.',
  },
  changed: {
    title: 'Mudou quem joga neste aparelho',
    detail:
      'A página foi aberta antes da mudança, então nada foi feito. Veja quem está jogando antes de tentar de novo.',
  },
  early: {
    title: 'Ainda não deu meia-noite aqui',
    detail: `O relógio do site está um pouco atrasado. Tente de novo daqui a pouco. ${NOTHING_LOST}`,
  },
  unexpected: { title: 'Algo deu errado', detail: `A falha foi nossa. ${NOTHING_LOST}` },
};
