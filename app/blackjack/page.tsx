import { phonePage } from '@/app/_cards/phone-page';
import { moveBlackjack } from './actions';
import { blackjackFace } from './face';

export default phonePage(blackjackFace, moveBlackjack);
