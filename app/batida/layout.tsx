import { faceLayout, faceMetadata } from '@/app/_site/face';
import { batidaFace } from './face';

export const generateMetadata = faceMetadata(batidaFace);

export default faceLayout(batidaFace);
