// A read replica that is always `lagMs` behind, made of what each key held before its recent writes.
import { z } from 'zod';
import type { Redis } from './redis';

type Past = { position: number; at: number; key: string; pairs: string[] };

/** HSCAN, because the site never sends it and so the bill can leave it out. */
const scanned = z.tuple([z.string(), z.array(z.string())]).catch(['', []]);

export class Replica {
  lagMs = 0;
  private position = 0;
  private history: Past[] = [];

  constructor(private readonly primary: Redis) {}

  /** As if nobody had written for a while. */
  catchUp(): void {
    this.history = [];
  }

  /** Runs a command, and gives the token with which a later read sees all that this one saw. */
  async send(command: string[], token: string): Promise<{ result: unknown; token: string }> {
    this.history = this.history.filter(({ at }) => at > performance.now() - this.lagMs);
    const [name = '', key = '', ...rest] = command;
    if (/^eval$/i.test(name)) return this.write(command, rest.slice(1, 1 + Number(rest[0])));
    const result = await this.primary.send(command);
    const seen = Number(atob(token));
    const past = this.history.find((one) => one.key === key && one.position > seen);
    if (!past || !/^h(mget|getall)$/i.test(name)) return { result, token };
    const field = (wanted: string): string | null =>
      past.pairs.find((_, at) => at % 2 === 1 && past.pairs[at - 1] === wanted) ?? null;
    return { result: rest.length > 0 ? rest.map(field) : past.pairs, token };
  }

  private async write(command: string[], keys: string[]): Promise<{ result: unknown; token: string }> {
    const position = ++this.position;
    const remember = async (key: string): Promise<void> => {
      const reply = await this.primary.send(['HSCAN', key, '0', 'COUNT', '1000000']).catch(() => null);
      this.history.push({ position, at: performance.now(), key, pairs: scanned.parse(reply)[1] });
    };
    // One connection keeps them in order.
    const [, result] = await Promise.all([Promise.all(keys.map(remember)), this.primary.send(command)]);
    return { result, token: btoa(String(position)) };
  }
}
