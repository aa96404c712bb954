import { faceLayout, faceMetadata } from '@/app/_site/face';
import { blackjackFace } from './face';

export const generateMetadata = faceMetadata(blackjackFace);

export default faceLayout(blackjackFace);
