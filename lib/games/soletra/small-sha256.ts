// SHA-256 (FIPS 180-4) for the phone. The library's module brings SHA-512's tables along, and weighs 3 kB more.

const PRIMES: number[] = [];
for (let number = 2; PRIMES.length < 64; number++)
  if (PRIMES.every((prime) => number % prime > 0)) PRIMES.push(number);

const fractionBits = (root: number): number => ((root % 1) * 2 ** 32) | 0;
const FIRST_STATE = PRIMES.slice(0, 8).map((prime) => fractionBits(Math.sqrt(prime)));
const ROUND_CONSTANTS = PRIMES.map((prime) => fractionBits(Math.cbrt(prime)));

const rotate = (word: number, bits: number): number => (word >>> bits) | (word << (32 - bits));

const encoder = new TextEncoder();
const schedule = new Int32Array(64);

function scheduled(round: number): number {
  const [early, late] = [schedule[round - 15] ?? 0, schedule[round - 2] ?? 0];
  return (
    (schedule[round - 16] ?? 0) +
    (rotate(early, 7) ^ rotate(early, 18) ^ (early >>> 3)) +
    (schedule[round - 7] ?? 0) +
    (rotate(late, 17) ^ rotate(late, 19) ^ (late >>> 10))
  );
}

function compress(state: number[], block: DataView): number[] {
  let [a = 0, b = 0, c = 0, d = 0, e = 0, f = 0, g = 0, h = 0] = state;
  for (let round = 0; round < 64; round++) {
    schedule[round] = round < 16 ? block.getInt32(4 * round) : scheduled(round);
    const choice = (rotate(e, 6) ^ rotate(e, 11) ^ rotate(e, 25)) + ((e & f) ^ (~e & g));
    const majority = (rotate(a, 2) ^ rotate(a, 13) ^ rotate(a, 22)) + ((a & b) ^ (a & c) ^ (b & c));
    const sum = h + choice + (ROUND_CONSTANTS[round] ?? 0) + (schedule[round] ?? 0);
    h = g;
    g = f;
    f = e;
    e = (d + sum) | 0;
    d = c;
    c = b;
    b = a;
    a = (sum + majority) | 0;
  }
  return [a, b, c, d, e, f, g, h].map((word, at) => (word + (state[at] ?? 0)) | 0);
}

export function sha256(text: string): Uint8Array {
  const bytes = encoder.encode(text);
  const padded = new Uint8Array(Math.ceil((bytes.length + 9) / 64) * 64);
  padded.set(bytes);
  padded[bytes.length] = 0x80;
  const words = new DataView(padded.buffer);
  words.setUint32(padded.length - 4, 8 * bytes.length);
  let state = FIRST_STATE;
  for (let at = 0; at < padded.length; at += 64) state = compress(state, new DataView(padded.buffer, at));
  for (const [at, word] of state.entries()) words.setInt32(4 * at, word);
  return padded.subarray(0, 32);
}
