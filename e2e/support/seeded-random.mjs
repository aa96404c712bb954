// Preloaded into the test server, so that the cards are the same on every run and the site needs no test hook.
// A card game draws one seed of 32 bytes, and all its shuffles follow from it. Tokens are shorter and stay random.
const SEED_BYTES = 32;
const { E2E_DEAL } = process.env;
const realRandom = crypto.getRandomValues.bind(crypto);

/** @param {Uint8Array} bytes */
function seeded(bytes) {
  if (bytes.byteLength !== SEED_BYTES) return realRandom(bytes);
  new TextEncoder().encodeInto(E2E_DEAL ?? '', bytes);
  return bytes;
}

if (E2E_DEAL) Object.assign(crypto, { getRandomValues: seeded });
