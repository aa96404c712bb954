import { phonePage } from '../_phone/phone-page';
import { moveBlackjack } from './actions';
import { blackjackFace } from './face';

export default phonePage(blackjackFace, moveBlackjack);
