// A phone without script and without a browser. It answers to the same calls as Playwright's own objects,
// so that a journey is written once and can be played either way.
import { type APIRequestContext, type Cookie, request } from '@playwright/test';
import { HttpPage } from './page';

type Headers = Record<string, string>;
type NewCookie = Pick<Cookie, 'name' | 'value'> & Partial<Cookie> & { url?: string };

/** One phone's cookies and headers, which its pages share. */
export class HttpContext {
  headers: Headers = {};

  private constructor(
    public request: APIRequestContext,
    readonly baseURL: string | undefined,
  ) {}

  /** The test runner gives `request.newContext` the project's address and headers. */
  static async open(baseURL: string | undefined): Promise<HttpContext> {
    return new HttpContext(await request.newContext(), baseURL);
  }

  newPage = async (): Promise<HttpPage> => new HttpPage(this);
  cookies = async (): Promise<Cookie[]> => (await this.request.storageState()).cookies;
  close = (): Promise<void> => this.request.dispose();

  async setExtraHTTPHeaders(headers: Headers): Promise<void> {
    this.headers = headers;
  }

  /** Playwright takes cookies only when it makes a request context, so this makes a new one. */
  async addCookies(added: NewCookie[]): Promise<void> {
    const usual = { path: '/', expires: -1, httpOnly: false, secure: false, sameSite: 'Lax' } as const;
    const cookies = [
      ...(await this.cookies()),
      ...added.map(({ url, ...cookie }) => ({
        ...usual,
        domain: url ? new URL(url).hostname : '',
        ...cookie,
      })),
    ];
    await this.close();
    this.request = await request.newContext({ storageState: { cookies, origins: [] } });
  }
}
