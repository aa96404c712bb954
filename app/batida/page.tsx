import { phonePage } from '@/app/_cards/phone-page';
import { moveBatida } from './actions';
import { batidaFace } from './face';

export default phonePage(batidaFace, moveBatida);
