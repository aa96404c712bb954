const RANK_NAMES = [
  'Começando',
  'Aquecendo',
  'No embalo',
  'Mandando bem',
  'Show de bola',
  'Fera',
  'Craque',
  'Gênio',
  'Abelha-rainha',
];

export const rankName = (rank: number): string => RANK_NAMES[rank] ?? '';
