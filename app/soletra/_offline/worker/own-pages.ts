import { dayAndMonth } from '@/app/_site/text/format';
import { isDay } from '@/lib/calendar/day';
import { type Copy, puzzleAddress, worthKeeping } from './copies';

/** The address of the base sheet, which the build fills in. */
declare const BASE_SHEET: string;

export const OFFLINE_PAGE_FILES = [BASE_SHEET, '/fraunces-700.woff2'];

const linkTo = ({ id, title }: Copy): string =>
  `<a href="${puzzleAddress(id)}"><bdi>${isDay(id) ? `Soletra de ${dayAndMonth(id)}` : title.replace(/ · [^·]*$/, '')}</bdi></a>`;

function ownPage(copies: Copy[], title: string, content: string, script: string): Response {
  const nonce = crypto.getRandomValues(new Uint32Array(4)).join('');
  const links = worthKeeping(copies).map(linkTo).join('');
  const html = `<!doctype html><html lang="pt-BR"><meta charset="utf-8">
<meta name="viewport" content="width=device-width, initial-scale=1"><meta name="color-scheme" content="light dark">
<title>${title}</title><link rel="stylesheet" href="${BASE_SHEET}">
<div class="shell honey read"><header class="bar"><a class="tool" href="/"><h1 style="padding:0 12px">Início</h1></a></header>
<main><section class="message stack"><h2>${title}</h2>${content}</section>
${links && `<nav class="panel link-list"><h2>Para jogar sem internet</h2>${links}</nav>`}
</main></div><script nonce="${nonce}">${script}</script>`;
  return new Response(html, {
    status: 503,
    headers: {
      'Content-Type': 'text/html; charset=utf-8',
      'Content-Security-Policy': `default-src 'self'; script-src 'nonce-${nonce}'; style-src-attr 'unsafe-inline'; frame-ancestors 'none'`,
    },
  });
}

const TRY_AGAIN = '<a class="button primary" href="">Tentar de novo</a>';
const GO_BACK = '<button class="button" type="button" id="back">Voltar</button>';
const BACK_SCRIPT = 'back.onclick = () => history.back(); if (history.length < 2) back.remove();';

/** Reloads when the signal returns, unless that would cancel a way out that the player has just taken. */
const RELOAD_SCRIPT = `ononline = () => location.reload();
onclick = ({ target }) => { if (target.closest('a, button')) ononline = null; };`;

/** Stands in for any page that needs the network, at that page's own address. */
export const offlinePage = (copies: Copy[]): Response =>
  ownPage(
    copies,
    'Sem conexão',
    `<p>Esta página precisa de internet. Nada do que você já jogou se perdeu.</p>${TRY_AGAIN}${GO_BACK}`,
    RELOAD_SCRIPT + BACK_SCRIPT,
  );

/** The browser still holds the form, and a reload sends it again. */
export const unsentPage = (copies: Copy[]): Response =>
  ownPage(
    copies,
    'Sem conexão',
    `<p>O que você enviou ainda não chegou. Quando o sinal voltar, envie de novo por aqui.</p>
<button class="button primary" type="button" id="again">Enviar de novo</button>${GO_BACK}`,
    `again.onclick = () => location.reload();${BACK_SCRIPT}`,
  );

/** This page reloads itself once it is painted, and stays on screen until the network answers. */
export const slowPage = (copies: Copy[]): Response =>
  ownPage(
    copies,
    'A conexão está lenta',
    `<p role="status">Buscando os jogos de hoje…</p>${TRY_AGAIN}`,
    `onload = () => requestAnimationFrame(() => setTimeout(() => location.reload()));${RELOAD_SCRIPT}`,
  );
