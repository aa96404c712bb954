// The characters that bots play. Each name begins with "Robô", so a bot is marked wherever its name is written.

export const BOT_LEVELS = ['easy', 'strong'] as const;
export type BotLevel = (typeof BOT_LEVELS)[number];

/** `boast` is what it says when it wins. */
export type Character = { name: string; face: string; boast: string };

export const CAST: Record<BotLevel, Character[]> = {
  strong: [
    { name: 'Robô Onça', face: '🐆', boast: 'Esperei a hora do bote.' },
    { name: 'Robô Coruja', face: '🦉', boast: 'Eu enxergo no escuro.' },
    { name: 'Robô Jacaré', face: '🐊', boast: 'Cochilou, eu abocanho.' },
    { name: 'Robô Raposa', face: '🦊', boast: 'Sorte? É esperteza.' },
    { name: 'Robô Gavião', face: '🦅', boast: 'Lá de cima vi tudo.' },
    { name: 'Robô Boto', face: '🐬', boast: 'Essa foi de tirar o chapéu.' },
  ],
  easy: [
    { name: 'Robô Jabuti', face: '🐢', boast: 'Devagar se vai ao longe.' },
    { name: 'Robô Sagui', face: '🐒', boast: 'Nem sei como foi!' },
    { name: 'Robô Sapo', face: '🐸', boast: 'Pulei na frente!' },
    { name: 'Robô Siri', face: '🦀', boast: 'De ladinho eu chego.' },
    { name: 'Robô Bode', face: '🐐', boast: 'Hoje não deu bode.' },
    { name: 'Robô Pato', face: '🦆', boast: 'Hoje não pago o pato.' },
  ],
};

export const characterCalled = (name: string): Character | undefined =>
  [...CAST.strong, ...CAST.easy].find((character) => character.name === name);
