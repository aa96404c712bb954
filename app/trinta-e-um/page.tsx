import { phonePage } from '@/app/_cards/phone-page';
import { moveTrintaEUm } from './actions';
import { trintaEUmFace } from './face';

export default phonePage(trintaEUmFace, moveTrintaEUm);
