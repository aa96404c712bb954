import { cardFeature } from '../cards/feature';
import type { SiteFeature } from '../games/feature';
import { batida } from './card-game';

export const batidaFeature: SiteFeature = cardFeature(batida);
