const REFUSALS = {
  400: 'O formulário chegou incompleto ou danificado. Volte, recarregue a página e tente de novo.',
  403: 'Este envio veio de outro site, então foi ignorado.',
  405: 'Este endereço não aceita esse tipo de pedido.',
  409: 'O site foi atualizado depois que você abriu essa página. Abra-a de novo e repita a jogada.',
  413: 'O envio é grande demais: o limite é de 100 kB. Uma foto ou um documento do Word não é um arquivo de texto. Use o botão Voltar para corrigir.',
};

export type RefusalStatus = keyof typeof REFUSALS;

/** A page for a request that never reaches Next, and so stands alone. */
export function refusalPage(status: RefusalStatus): Response {
  const [href, label] = status === 409 ? ['?', 'Abrir a página de novo'] : ['/', 'Ir para o início'];
  const html = `<!doctype html><html lang="pt-BR"><meta charset="utf-8"><meta name="viewport" content="width=device-width"><meta name="color-scheme" content="light dark"><title>Envio recusado</title><body style="max-width:24rem;margin:15vh auto;padding:1rem;font:1rem/1.45 system-ui;text-align:center"><main><h1 style="font-family:Georgia,serif">Envio recusado</h1><p>${REFUSALS[status]}</p><p>Nada mudou no seu jogo.</p><a href="${href}" style="display:block;padding:.75rem;border-radius:2rem;background:#f5bd2f;color:#2b2117;font-weight:600;text-decoration:none">${label}</a></main>`;
  return new Response(html, { status, headers: { 'Content-Type': 'text/html; charset=utf-8' } });
}
