import { faceLayout, faceMetadata } from '../_share/face';
import { soletraFace } from './face';

export const generateMetadata = faceMetadata(soletraFace);

export default faceLayout(soletraFace);
