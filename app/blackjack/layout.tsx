import { faceLayout, faceMetadata } from '../_share/face';
import { blackjackFace } from './face';

export const generateMetadata = faceMetadata(blackjackFace);

export default faceLayout(blackjackFace);
