// What the environment says about where games may be kept. The launcher reads this too, so it is plain JavaScript.

/** @typedef {Record<string, string | undefined>} Environment */

/** The names that Vercel's Marketplace gives the address and the token, and those that Upstash's console does. */
const VERCEL_NAMES = { url: 'KV_REST_API_URL', token: 'KV_REST_API_TOKEN' };
const UPSTASH_NAMES = { url: 'UPSTASH_REDIS_REST_URL', token: 'UPSTASH_REDIS_REST_TOKEN' };

/** Hosts whose disk is emptied at each deploy, by the variable that each sets. Some can mount a volume that lasts. */
const HOSTS = [
  { mark: 'VERCEL', name: 'Vercel', hasVolumes: false },
  { mark: 'NETLIFY', name: 'Netlify', hasVolumes: false },
  { mark: 'AWS_LAMBDA_FUNCTION_NAME', name: 'AWS Lambda', hasVolumes: false },
  { mark: 'K_SERVICE', name: 'Cloud Run', hasVolumes: false },
  { mark: 'CF_PAGES', name: 'Cloudflare Pages', hasVolumes: false },
  { mark: 'DYNO', name: 'Heroku', hasVolumes: false },
  { mark: 'RENDER', name: 'Render', hasVolumes: true },
  { mark: 'RAILWAY_ENVIRONMENT_NAME', name: 'Railway', hasVolumes: true },
  { mark: 'FLY_APP_NAME', name: 'Fly', hasVolumes: true },
];

/**
 * The KV settings, with the names that they go by. Both come from one pair of names, so that one database's
 * token is never sent to another. An empty value counts as unset.
 * @param {Environment} env
 */
export function kvVariables(env) {
  /** @param {typeof VERCEL_NAMES} names */
  const read = (names) => {
    const [url, token] = [env[names.url]?.trim(), env[names.token]?.trim()];
    return { names, url, token, isAsked: Boolean(url || token) };
  };
  return [VERCEL_NAMES, UPSTASH_NAMES].map(read).find(({ isAsked }) => isAsked) ?? read(VERCEL_NAMES);
}

/**
 * The host, if it would lose an embedded store. Where there are volumes, DATA_DIR is taken to be on one.
 * @param {Environment} env
 */
export const hostThatLosesDisk = (env) =>
  HOSTS.find(({ mark, hasVolumes }) => env[mark] && !(hasVolumes && env.DATA_DIR));
