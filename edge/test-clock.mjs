// The worker's entry under test: `x-test-now` shifts Date.now() for one request, as e2e/support/clock.mjs
// does on Node. It is not part of what is deployed.
import { AsyncLocalStorage } from 'node:async_hooks';
import worker, { Previews as DeployedPreviews } from './worker.js';

const shiftMs = new AsyncLocalStorage();
const realNow = Date.now;
Date.now = () => realNow() + (shiftMs.getStore() ?? 0);

function atTestTime(request, env, answer) {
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
