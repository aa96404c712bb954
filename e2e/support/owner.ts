/** For the sites that the browser tests share. */
export const OWNER_ENV = { OWNER_PASSWORD: 'a password for tests' };
