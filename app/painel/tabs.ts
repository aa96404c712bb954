import { offeredFaces } from '@/app/_faces';
import type { PanelTab } from '@/app/_site/face';

export const featureTabs = (): PanelTab[] => offeredFaces().flatMap(({ panel }) => panel?.tab ?? []);

/** The parameters that say where the owner is. The sign-in form carries them, to return there. */
export const addressParams = (): string[] => [
  'ver',
  'link',
  'pagina',
  ...featureTabs().flatMap(({ params }) => params),
];
