import { cardFeature } from '../cards/feature';
import type { SiteFeature } from '../games/feature';
import { trintaEUm } from './card-game';

export const trintaEUmFeature: SiteFeature = cardFeature(trintaEUm);
