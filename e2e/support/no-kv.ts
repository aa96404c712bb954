/** Blank rather than absent, or they would be filled in from .env.local and a test would use a real store. */
export const NO_KV = {
  KV_REST_API_URL: '',
  KV_REST_API_TOKEN: '',
  UPSTASH_REDIS_REST_URL: '',
  UPSTASH_REDIS_REST_TOKEN: '',
};
