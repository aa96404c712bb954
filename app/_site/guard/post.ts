// Next answers a bare 500 to a POST that it cannot decode, so those are refused here first.

import { isCrossOrigin } from './form-origin';
import { callsAction, isFromScript, isOurForm } from './next-protocol';
import { isFile } from './site-address';

/** A hidden field in every form that calls an action. It holds the name of the build that drew the page. */
export const BUILD_FIELD = 'versao';

/** Below Next's own limit of 1 MiB, and high enough that a form can refuse an upload over 100 kB with its own message. */
const MAX_BODY_BYTES = 1_000_000;

/** Null as soon as the body passes the limit, whatever length it declared. */
async function boundedBody(request: Request): Promise<Blob | null> {
  if (Number(request.headers.get('content-length')) > MAX_BODY_BYTES) return null;
  const reader = request.clone().body?.getReader();
  const chunks: BlobPart[] = [];
  let size = 0;
  for (let next = await reader?.read(); next?.value; next = await reader?.read()) {
    size += next.value.length;
    if (size > MAX_BODY_BYTES) return null;
    chunks.push(next.value);
  }
  return new Blob(chunks);
}

/** Why a request that is not a GET must be refused, or null to let it through. */
export async function postRefusal(request: Request): Promise<RefusalStatus | null> {
  const { pathname } = new URL(request.url);
  if (request.method !== 'POST' || isFile(pathname)) return 405;
  if (isCrossOrigin(request.headers)) return 403;
  const type = request.headers.get('content-type') ?? '';
  try {
    const body = await boundedBody(request);
    if (!body) return 413;
    if (!type.startsWith('multipart/form-data')) return 400;
    const form = await new Response(body, { headers: { 'content-type': type } }).formData();
    // A route handler reads its own fields.
    if (pathname.startsWith('/api/') && !callsAction(form, request.headers)) return null;
    if (!isOurForm(form, request.headers)) return 400;
    // Another build has other action ids, which Next refuses in plain English text. Script handles that by reloading.
    return isFromScript(request.headers) || form.get(BUILD_FIELD) === process.env.VARANDA_BUILD ? null : 409;
  } catch {
    return 400;
  }
}

const REFUSALS = {
  400: 'O formulário chegou incompleto ou danificado. Volte, recarregue a página e tente de novo.',
  403: 'Este envio veio de outro site, então foi ignorado.',
  405: 'Este endereço não aceita esse tipo de pedido.',
  409: 'O site foi atualizado depois que você abriu essa página. Abra-a de novo e repita a jogada.',
  413: 'O envio é grande demais: o limite é de 100 kB. Uma foto ou um documento do Word não é um arquivo de texto. Use o botão Voltar para corrigir.',
};

type RefusalStatus = keyof typeof REFUSALS;

/** A refused request never reaches Next, so this page carries its own markup and styles. */
export function refusalPage(status: RefusalStatus): Response {
  const [href, label] = status === 409 ? ['?', 'Abrir a página de novo'] : ['/', 'Ir para o início'];
  const html = `<!doctype html><html lang="pt-BR"><meta charset="utf-8"><meta name="viewport" content="width=device-width"><meta name="color-scheme" content="light dark"><title>Envio recusado</title><body style="max-width:24rem;margin:15vh auto;padding:1rem;font:1rem/1.45 system-ui;text-align:center"><main><h1 style="font-family:Georgia,serif">Envio recusado</h1><p>${REFUSALS[status]}</p><p>Nada mudou no seu jogo.</p><a href="${href}" style="display:block;padding:.75rem;border-radius:2rem;background:#f5bd2f;color:#2b2117;font-weight:600;text-decoration:none">${label}</a></main>`;
  return new Response(html, { status, headers: { 'Content-Type': 'text/html; charset=utf-8' } });
}
