import { setTimeout as sleep } from 'node:timers/promises';
import { FormClient, type FormPage } from '@/e2e/support/form-client';
import { invitationIn } from '@/e2e/support/invitation';
import { keyIn } from '@/e2e/support/key-steps';
import { nowHeader } from '@/e2e/support/now';

import { REPLICA_LAG_MS } from '../bridge/bridge';

const RETRY_MS = 250;
const MAX_TRIES = 400;

/** What the server has told a player was done. */
export type Ledger = {
  words: string[];
  blackjack: number;
  bets: number;
  trinta: number;
  deals: number;
  batida: number;
};

export type Tally = {
  acknowledged: number;
  atTables: number;
  merges: number;
  visits: number;
  switches: number;
  retried: number;
};

/** Keeps a shared server from being buried, which would test only its timeouts. */
export type Gate = <Value>(work: () => Promise<Value>) => Promise<Value>;

const CARD_GAMES = [
  { path: '/blackjack', count: 'blackjack', deal: /^Apostar$/, moves: [/^Apostar$/, /^Pedir$/] },
  {
    path: '/trinta-e-um',
    count: 'trinta',
    deal: /^(Jogar|Nova rodada|Revanche)$/,
    moves: [/^(Jogar|Nova rodada|Revanche)$/, /^Trocar/],
  },
  {
    path: '/batida',
    count: 'batida',
    deal: null,
    moves: [/^(Jogar|Nova rodada|Revanche|Comprar|Ficar assim)$/, /^Descartar/],
  },
] as const;

const TABLE_MOVES = ['Começar', 'Apostar', 'Sem seguro', 'Parar'];

/** Plays every game without a browser, and like a person sends the same form again until it gets an answer. */
export class SoakPlayer {
  client: FormClient;
  /** The table where this player sits, and the moves acknowledged there. */
  readonly table = { path: '', moves: 0 };
  turma = '';
  private wasRetried = false;
  readonly ledger: Ledger = { words: [], blackjack: 0, bets: 0, trinta: 0, deals: 0, batida: 0 };

  constructor(
    origin: string,
    private readonly day: string,
    private readonly words: string[],
    private readonly gate: Gate,
    private readonly tally: Tally,
  ) {
    this.client = new FormClient(origin, nowHeader(`${day}T15:00:00Z`));
  }

  private async insist<Value>(attempt: () => Promise<Value | null>): Promise<Value> {
    for (let tries = 0; tries < MAX_TRIES; tries++) {
      // A TypeError is fetch's word for a connection that was refused or cut.
      const value = await this.gate(attempt).catch((error: unknown) =>
        error instanceof TypeError ? null : Promise.reject(error),
      );
      this.wasRetried = tries > 0;
      if (value !== null) return value;
      this.tally.retried++;
      await sleep(RETRY_MS);
    }
    throw new Error('The site did not come back.');
  }

  private open(path: string): Promise<FormPage> {
    return this.insist(async () => {
      const page = await this.client.open(path);
      if (page.status !== 200) throw new Error(`${path} answered ${page.status}.`);
      return page.text.includes('Tentar de novo') ? null : page;
    });
  }

  /** Where the server sent the player, once it has answered without trouble. */
  private async post(page: FormPage, label: string | RegExp, typed: Record<string, string>): Promise<string> {
    const location = await this.insist(async () => {
      const response = await this.client.request(page.path, {
        method: 'POST',
        body: page.form(label, typed),
      });
      await response.arrayBuffer();
      const next = response.headers.get('location');
      if (!next || next.includes('falha=unexpected'))
        throw new Error(`A move on ${page.path} answered ${response.status} ${next}.`);
      return next.includes('falha=') ? null : next.replace(/[?&]cookie=1$/, '');
    });
    this.tally.acknowledged++;
    return location;
  }

  async playSoletra(): Promise<void> {
    const palavra = this.words[this.ledger.words.length];
    if (!palavra) return;
    const location = await this.post(await this.open(`/soletra/${this.day}`), 'Enviar', { palavra });
    // "Repeated" is the answer to a retry whose first try was applied.
    if (!/aviso=(found|repeated)/.test(location)) throw new Error(`A listed word led to ${location}.`);
    this.ledger.words.push(palavra);
  }

  async openTable(): Promise<string> {
    return this.post(await this.open('/blackjack'), 'Jogar com amigos', {});
  }

  async foundTurma(): Promise<string> {
    this.turma = await this.post(await this.open('/turma'), 'Criar turma', {
      turma: 'Turma',
      nome: 'Organiza',
    });
    return invitationIn((await this.open(this.turma)).html);
  }

  async joinTurma(path: string, nome: string): Promise<void> {
    this.turma = await this.post(await this.open(path), 'Entrar', { nome });
    if (!/^\/turma\/\w+$/.test(this.turma)) throw new Error(`Joining a turma led to ${this.turma}.`);
  }

  /** Takes over a member's place, as someone who lost their phone would. The member must not have played. */
  async takePlace(invitation: string, nome: string, from: SoakPlayer, organiser: SoakPlayer): Promise<void> {
    const refused = await this.post(await this.open(invitation), 'Entrar', { nome });
    this.turma = await this.post(await this.open(refused), 'Sou eu', {});
    await organiser.post(await organiser.open(this.turma), 'Confirmar', {});
    if (!(await from.open(this.turma)).text.includes('passou para outro aparelho'))
      throw new Error('A place was not handed over.');
    from.turma = '';
  }

  async sit(path: string, nome: string): Promise<void> {
    const location = await this.post(await this.open(path), 'Entrar', { nome });
    if (location !== path) throw new Error(`Sitting down led to ${location}.`);
    this.table.path = path;
  }

  async playAtTable(): Promise<void> {
    const page = await this.open(this.table.path);
    if (page.has('Entrar')) throw new Error('A player has lost their seat.');
    const label = TABLE_MOVES.find((candidate) => page.has(candidate));
    if (!label) return;
    // A refusal is in order: the round may have moved on since the page.
    if ((await this.post(page, label, { aposta: '10' })) !== page.path) return;
    this.table.moves++;
    this.tally.atTables++;
  }

  private async showKey(): Promise<string> {
    return keyIn(await this.open(await this.post(await this.open('/levar'), 'Mostrar minha chave', {})));
  }

  /** Takes up a new browser, and enters the key there. If `isTaken`, someone else has a player on it already. */
  private async enterElsewhere(isTaken: boolean, typed: Record<string, string> = {}): Promise<string> {
    const chave = await this.showKey();
    this.client = new FormClient(this.client.origin, this.client.headers);
    if (isTaken) await this.showKey();
    const location = await this.post(await this.open('/entrar'), 'Entrar', { chave, ...typed });
    if (/aviso=(?!entrou)/.test(location)) throw new Error(`A right key led to ${location}.`);
    return location;
  }

  /** Carries on from a new phone, and merges with the player who was on it. */
  async changePhone(): Promise<void> {
    const both = await this.enterElsewhere(true);
    // A retry whose first try set the cookies has no question left to ask.
    if (!both.includes('ver=dois')) return;
    await this.post(await this.open(both.replace('ver=dois', 'ver=juntar')), 'Juntar', {});
    if ((await this.open('/entrar')).has('Jogador 2')) throw new Error('A merge left two players.');
    this.tally.merges++;
  }

  /** Carries on from a tablet, where the other player must see nothing of this one's. */
  async shareTablet(): Promise<void> {
    await this.enterElsewhere(true);
    await this.post(await this.open('/entrar'), 'Jogador 1', {});
    if (!(await this.open(`/soletra/${this.day}`)).text.includes('Pontuação: 0'))
      throw new Error("A player sees another's game.");
    await this.post(await this.open('/entrar'), 'Jogador 2', {});
    this.tally.switches++;
  }

  async visit(): Promise<void> {
    const own = this.client;
    await this.enterElsewhere(false, { publico: 'sim' });
    await this.playSoletra();
    await this.post(await this.open('/'), 'Sair deste aparelho', {});
    // Back on their own phone, whose replica may be behind the visit's word.
    await sleep(REPLICA_LAG_MS);
    this.client = own;
    this.tally.visits++;
  }

  async playCards(which: 0 | 1 | 2): Promise<void> {
    const { path, count, deal, moves } = CARD_GAMES[which];
    const page = await this.open(path);
    const label = moves.find((candidate) => page.has(candidate));
    const counter = label && page.form(label).get('jogada');
    if (!label || counter !== String(this.ledger[count])) {
      throw new Error(`${path} is at move ${counter} after ${this.ledger[count]} acknowledged.`);
    }
    const location = await this.post(page, label, { aposta: '10' });
    // So is a retry answered whose first try was applied. The next counter shows whether it was.
    const isRepeat = this.wasRetried && location === `${path}?aviso=moved-on`;
    if (location !== path && !isRepeat) throw new Error(`A legal move led to ${location}.`);
    this.ledger[count]++;
    if (!deal) return;
    // A rematch counts its deals from the start.
    if (page.has('Revanche')) this.ledger.deals = 0;
    if (page.has(deal)) this.ledger[count === 'blackjack' ? 'bets' : 'deals']++;
  }
}
