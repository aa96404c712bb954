/** Around one phone, the refusal of a form that the game has left behind. */
export const MOVED_ON = 'moved-on';

export const TURN_REFUSALS = {
  [MOVED_ON]: 'O jogo já tinha avançado.',
  'not-your-turn': 'Agora não é a sua vez.',
  'not-allowed': 'Essa jogada não vale agora.',
};

export const tooFewText = (fewest: number): string => `É preciso ter pelo menos ${fewest} jogadores.`;
