import type { MetadataRoute } from 'next';
import { siteName } from '@/app/_site/server/settings';
import { offeredTitles } from './_faces';

export const dynamic = 'force-dynamic';

export default function manifest(): MetadataRoute.Manifest {
  return {
    id: '/',
    name: siteName(),
    short_name: siteName(),
    description: `${offeredTitles()}, sem cadastro e sem anúncios.`,
    lang: 'pt-BR',
    start_url: '/',
    display: 'standalone',
    background_color: '#faf5e9',
    theme_color: '#faf5e9',
    icons: [
      { src: '/icon-192.png', sizes: '192x192', type: 'image/png' },
      { src: '/icon-512.png', sizes: '512x512', type: 'image/png' },
      { src: '/icon-maskable.png', sizes: '512x512', type: 'image/png', purpose: 'maskable' },
    ],
  };
}
