// The deployed worker. Cloudflare's cache is switched on or off for a whole entrypoint, so link previews
// have their own, and wrangler.json caches that one alone.
import { WorkerEntrypoint } from 'cloudflare:workers';
import site from './.open-next/worker.js';

export class Previews extends WorkerEntrypoint {
  async fetch(request) {
    const response = await site.fetch(request, this.env, this.ctx);
    if (response.ok) return response;
    // The host is not part of the cache's key, so a cached redirect from one host would loop on the other.
    const uncached = new Response(response.body, response);
    uncached.headers.set('Cache-Control', 'no-store');
    return uncached;
  }
}

const isPreview = ({ method, url }) =>
  (method === 'GET' || method === 'HEAD') && /^\/previa\/[^/]+$/.test(new URL(url).pathname);

export default {
  fetch: (request, env, context) =>
    isPreview(request) ? context.exports.Previews.fetch(request) : site.fetch(request, env, context),
};
