import QuickLRU from 'quick-lru';
import { HIVE_SIZE } from '@/lib/soletra/rules/letters';
import { sealedRealWords } from '@/lib/soletra/words/extras';

const recent = new QuickLRU<string, string>({ maxSize: 20 });

/** The sealed dictionary of any hive, centre first. It says nothing of which hives are puzzles. */
export async function GET(
  _request: Request,
  { params }: { params: Promise<{ letras: string }> },
): Promise<Response> {
  const { letras } = await params;
  if (!/^[a-zç]+$/.test(letras) || letras.length !== HIVE_SIZE || new Set(letras).size !== HIVE_SIZE)
    return new Response('Colmeia não encontrada.', { status: 404 });
  const text = recent.get(letras) ?? sealedRealWords(letras).join(' ');
  recent.set(letras, text);
  return new Response(text, { headers: { 'Cache-Control': 'public, max-age=86400' } });
}
