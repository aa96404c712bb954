import { faceLayout, faceMetadata } from '../_share/face';
import { trintaEUmFace } from './face';

export const generateMetadata = faceMetadata(trintaEUmFace);

export default faceLayout(trintaEUmFace);
