import { phonePage } from '../_phone/phone-page';
import { moveTrintaEUm } from './actions';
import { trintaEUmFace } from './face';

export default phonePage(trintaEUmFace, moveTrintaEUm);
