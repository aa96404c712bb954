export const DRILL_PATH = '/blackjack/treino';
export const CHALLENGE_PATH = '/blackjack/desafio';
