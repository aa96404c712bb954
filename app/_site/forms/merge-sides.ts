import type { Side } from '@/lib/player/feature';

/** How the form names whose game to keep. The link's maker is the other device. */
export const SIDE_VALUES: { side: Side; value: string; label: string }[] = [
  { side: 'kept', value: 'outro', label: 'Do outro aparelho' },
  { side: 'joining', value: 'este', label: 'Deste aparelho' },
];
