import { statSync } from 'node:fs';
import { resolve } from 'node:path';
import { parseArgs } from 'node:util';
import { hostThatLosesDisk, kvVariables } from '../../lib/store/environment.mjs';
import { SetupError } from './launch.mjs';
import { DEFAULT_PORT, parsePort } from './network.mjs';

const FLAGS = /** @type {const} */ ({
  port: { type: 'string' },
  'data-dir': { type: 'string' },
  help: { type: 'boolean', short: 'h' },
});

/** @param {string} fault */
const misuse = (fault) => new SetupError(`${fault} See --help.`);

/**
 * The parser is lenient and the checks are here, because its own errors speak to programmers.
 * @param {string[]} args
 * @returns {Map<string, string | undefined>}
 */
function readFlags(args) {
  const flags = new Map();
  for (const token of parseArgs({ args, options: FLAGS, strict: false, tokens: true }).tokens) {
    if (token.kind === 'option-terminator') continue;
    if (token.kind === 'positional') throw misuse(`Unexpected argument "${token.value}".`);
    const { name, rawName, value, inlineValue } = token;
    if (!Object.hasOwn(FLAGS, name)) throw misuse(`Unknown option ${rawName}.`);
    const tookNextFlag = !inlineValue && value?.startsWith('--');
    if (name !== 'help' && (!value?.trim() || tookNextFlag)) throw misuse(`${rawName} needs a value.`);
    flags.set(name, value);
  }
  return flags;
}

/** @param {string} path */
function isFile(path) {
  try {
    return statSync(path).isFile();
  } catch {
    return false;
  }
}

/** @param {Record<string, string | undefined>} env */
function requireLastingStore(env) {
  const host = hostThatLosesDisk(env);
  if (!host || kvVariables(env).isAsked) return;
  const volume = host.hasVolumes ? 'Mount a volume and set DATA_DIR to a folder on it, or set' : 'Set';
  throw new SetupError(
    `${host.name} empties its disk at each deploy, which would lose every game (${host.mark} is set).\n` +
      `${volume} KV_REST_API_URL and KV_REST_API_TOKEN to keep games in a Redis.`,
  );
}

/** @param {string[]} args */
export const asksForHelp = (args) => readFlags(args).has('help');

/**
 * A flag wins over its setting in the environment.
 * @param {string[]} args
 * @param {Record<string, string | undefined>} env
 * @param {string} defaultDataDir
 * @returns {{ port: number, dataDir: string }}
 */
export function readOptions(args, env, defaultDataDir) {
  const flags = readFlags(args);
  const port = flags.has('port') ? parsePort(flags.get('port'), '--port') : parsePort(env.PORT);
  const chosen = flags.get('data-dir') || env.DATA_DIR;
  requireLastingStore({ ...env, DATA_DIR: chosen });
  const dataDir = resolve(chosen || defaultDataDir);
  if (isFile(dataDir)) throw new SetupError(`Games are kept in a folder, and ${dataDir} is a file.`);
  return { port, dataDir };
}

/**
 * @param {string} command
 * @param {string} defaultDataDir
 */
export function describeOptions(command, defaultDataDir) {
  return `Usage: ${command} [--port NUMBER] [--data-dir FOLDER]

Serves Soletra, Blackjack and Trinta e Um to this computer and its network.

Options:
  --port NUMBER      the port to listen on (default: PORT, or ${DEFAULT_PORT})
  --data-dir FOLDER  where games are kept (default: DATA_DIR, or ${defaultDataDir})
  -h, --help         show this text

Environment:
  KV_REST_API_URL, KV_REST_API_TOKEN  keep games in that Redis instead of the folder
                                      (or UPSTASH_REDIS_REST_URL, UPSTASH_REDIS_REST_TOKEN)
  SITE_URL                            the site's public address, such as https://example.org
  SITE_NAME, CONTACT                  the site's name, and how to reach its owner
  GAMES                               the games on offer, such as soletra,trinta-e-um
  OWNER_PASSWORD                      opens the owner's page at /painel

To copy the stored games, see the commands "export FILE" and "import FILE".`;
}
