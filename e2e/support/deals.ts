/** For a test server that deals the same cards on every run. Set E2E_DEAL to any short text to try others. */
export const DEAL_ENV = { E2E_DEAL: process.env.E2E_DEAL ?? 'varanda' };
