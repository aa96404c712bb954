// The worker's entry under test: `x-test-now` shifts Date.now() for one request, and E2E_DEAL fixes the
// cards, as clock.mjs and seeded-random.mjs in e2e/support do on Node. It is not part of what is deployed.
import { AsyncLocalStorage } from 'node:async_hooks';
import worker, { Previews as DeployedPreviews } from './worker.js';

const shiftMs = new AsyncLocalStorage();
const realNow = Date.now;
Date.now = () => realNow() + (shiftMs.getStore() ?? 0);

const SEED_BYTES = 32;
const realRandom = crypto.getRandomValues.bind(crypto);
let deal;
crypto.getRandomValues = (bytes) => {
  if (!deal || bytes.byteLength !== SEED_BYTES) return realRandom(bytes);
  new TextEncoder().encodeInto(deal, bytes);
  return bytes;
};

function atTestTime(request, env, answer) {
  deal = env.E2E_DEAL;
  const instant = Date.parse(request.headers.get('x-test-now') ?? env.E2E_NOW);
  return shiftMs.run(Number.isNaN(instant) ? 0 : instant - realNow(), answer);
}

export class Previews extends DeployedPreviews {
  fetch(request) {
    return atTestTime(request, this.env, () => super.fetch(request));
  }
}

export default {
  fetch: (request, env, context) => atTestTime(request, env, () => worker.fetch(request, env, context)),
};
