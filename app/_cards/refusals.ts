export const TURN_REFUSALS = {
  'not-your-turn': 'Agora não é a sua vez.',
  'not-allowed': 'Essa jogada não vale agora.',
};

export const tooFewText = (fewest: number): string => `É preciso ter pelo menos ${fewest} jogadores.`;
