import { faceLayout, faceMetadata } from '@/app/_site/face';
import { soletraFace } from './face';

export const generateMetadata = faceMetadata(soletraFace);

export default faceLayout(soletraFace);
