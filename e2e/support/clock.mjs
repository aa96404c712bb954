// Preloaded into the test server, so that each request can live at its own instant and the site needs no
// test hook: `x-test-now: 2026-12-25T15:00:00Z` shifts Date.now() for all the work that it causes.
import { AsyncLocalStorage } from 'node:async_hooks';
import { IncomingMessage, Server } from 'node:http';

/** @type {AsyncLocalStorage<number>} */
const shiftMs = new AsyncLocalStorage();
const realNow = Date.now;
const realEmit = Server.prototype.emit;

Date.now = () => realNow() + (shiftMs.getStore() ?? 0);

/**
 * @param {string} event
 * @param {unknown[]} args
 */
Server.prototype.emit = function (event, ...args) {
  const emit = () => Reflect.apply(realEmit, this, [event, ...args]);
  const [request] = args;
  if (event !== 'request' || !(request instanceof IncomingMessage)) return emit();
  const instant = Date.parse(String(request.headers['x-test-now'] ?? process.env.E2E_NOW));
  return shiftMs.run(Number.isNaN(instant) ? 0 : instant - realNow(), emit);
};
