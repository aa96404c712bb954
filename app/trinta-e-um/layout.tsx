import { faceLayout, faceMetadata } from '@/app/_site/face';
import { trintaEUmFace } from './face';

export const generateMetadata = faceMetadata(trintaEUmFace);

export default faceLayout(trintaEUmFace);
