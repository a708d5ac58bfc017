import { existsSync, readFileSync } from 'node:fs';
import { homedir } from 'node:os';
import { basename, join, resolve, sep } from 'node:path';
import { listed, ToolError } from '@tutti/core';
import { SECRET_NAME } from '@tutti/events';
import { parse as parseDotenv } from 'dotenv';
import { type Entry, readEntry } from './dialects.ts';

const DEFAULT_TIME_LIMIT_MS = 30_000;
const VARIABLE = /\$\{([^{}]+)\}/g;

/** Where a config stands. Its `.env` is beside it, and its commands run in `workspaceFolder`. */
export interface Place {
  configFolder: string;
  workspaceFolder: string;
  env: NodeJS.ProcessEnv;
}

export interface Command {
  kind: 'stdio';
  command: string;
  args: string[];
  env: Record<string, string>;
  cwd: string;
}

export interface Address {
  /** With no type given, Streamable HTTP is tried first and then HTTP+SSE. */
  kind: 'http' | 'sse';
  url: URL;
  headers: Record<string, string>;
  oauth: Partial<Record<keyof Entry['oauth'], string>>;
}

/** How to reach a server, with every variable filled in. */
export interface Launch {
  target: Command | Address;
  timeLimitMs: number;
  /** One connection serves all callers, so the server can ask none of them anything. */
  shared: boolean;
  /** Values to hide wherever the server repeats them. */
  secrets: string[];
}

export function prepareLaunch(given: unknown, place: Place): Launch {
  const entry = readEntry(given);
  const variables = new Variables(place);
  const fill = (text: string) => variables.fill(text);
  const fillAll = (texts: Entry['env']) =>
    Object.fromEntries(
      Object.entries(texts).flatMap(([name, text]) => (text === null ? [] : [[name, fill(text)] as const])),
    );
  const inWorkspace = (path: string) => resolve(place.workspaceFolder, fill(path));

  const [command, url] = [entry.command && fill(entry.command), fill(entry.url)];
  const [args, env, headers] = [entry.args.map(fill), fillAll(entry.env), fillAll(entry.headers)];
  const [cwd, envFile] = [inWorkspace(entry.cwd ?? '.'), entry.envFile && inWorkspace(entry.envFile)];
  const oauth = fillAll(entry.oauth);
  variables.checkAllSet();

  if (envFile && !existsSync(envFile)) throw fault(`Its envFile ${envFile} does not exist.`);
  const ownEnv = { ...(envFile && readEnvFile(envFile)), ...env };
  const target: Launch['target'] = command
    ? { kind: 'stdio', command, args, env: ownEnv, cwd }
    : {
        kind: (entry.type ?? entry.transport) === 'sse' ? 'sse' : 'http',
        url: webAddress(url),
        headers,
        oauth,
      };

  const named = Object.entries({ ...variables.used, ...ownEnv, ...headers, ...oauth });
  const secrets = named
    .filter(([name]) => isSecret(name))
    .map(([, value]) => value.replace(/^(Bearer|Basic) /, ''));
  return {
    target,
    timeLimitMs: timeLimitOf(entry),
    shared: entry.shared,
    secrets: secrets.filter(({ length }) => length >= 6),
  };
}

export const isSecret = (name: string) => SECRET_NAME.test(name) || /key|auth/i.test(name);

/** What an entry will run or reach, as written: variables stay unfilled, and values stay out. */
export function summarise(given: unknown): { runs: string; variables: string[] } {
  const { command, args, env, url, headers } = readEntry(given);
  const quoted = (word: string) => (/^[\w@%+=:,./${}-]+$/.test(word) ? word : JSON.stringify(word));
  if (command === undefined) return { runs: url, variables: Object.keys(headers) };
  return { runs: [command, ...args].map(quoted).join(' '), variables: Object.keys(env) };
}

class Variables {
  readonly used: Record<string, string> = {};
  readonly #known: Map<string, string | undefined>;
  readonly #unset = new Set<string>();
  readonly #dotenv: string;

  constructor({ configFolder, workspaceFolder, env }: Place) {
    this.#dotenv = join(configFolder, '.env');
    const fromFile = existsSync(this.#dotenv) ? readEnvFile(this.#dotenv) : {};
    const editor = {
      workspaceFolder,
      workspaceFolderBasename: basename(workspaceFolder),
      userHome: homedir(),
      pathSeparator: sep,
      '/': sep,
    };
    this.#known = new Map(Object.entries({ ...fromFile, ...env, ...editor }));
  }

  /** One pass, so that a value which itself looks like a variable stays as it is. */
  fill(text: string): string {
    return text.replaceAll(VARIABLE, (_whole, reference: string) => {
      const [written = '', ...fallback] = reference.split(':-');
      const name = written.replace(/^env:/, '');
      if (/^TUTTI_(TOKEN|API_KEY|SECRET_KEY|DATABASE_URL|REDIS_URL|GITHUB_WEBHOOK_SECRET)$/.test(name)) {
        throw fault(`${name} is Tutti's own, and is never passed on.`);
      }
      const value = this.#known.get(name);
      if (!value && fallback.length > 0) return fallback.join(':-');
      if (value === undefined) this.#unset.add(name);
      this.used[name] = value ?? '';
      return value ?? '';
    });
  }

  checkAllSet(): void {
    const names = [...this.#unset];
    const prompt = names.find((name) => name.startsWith('input:'));
    if (prompt)
      throw fault(
        `Tutti cannot prompt for \${${prompt}}. Write \${env:NAME}, and set NAME in ${this.#dotenv}.`,
      );
    if (names.length === 0) return;
    throw fault(
      `${listed(names)} ${names.length === 1 ? 'is' : 'are'} not set. Set it in Tutti's environment, or in ${this.#dotenv}.`,
    );
  }
}

function readEnvFile(path: string): Record<string, string> {
  return parseDotenv(new TextDecoder().decode(readFileSync(path)));
}

function webAddress(text: string): URL {
  const url = URL.parse(text);
  if (url && ['http:', 'https:'].includes(url.protocol) && !url.password) return url;
  throw fault('Its url must begin with http:// or https://, and hold no password; put that in its headers.');
}

/** Clients differ on the unit of `timeout`. None would mean under a second, or over 1,000 of them. */
function timeLimitOf({ timeoutMs, timeout }: Entry): number {
  if (timeoutMs !== undefined || timeout === undefined) return timeoutMs ?? DEFAULT_TIME_LIMIT_MS;
  return timeout < 1_000 ? timeout * 1_000 : timeout;
}

const fault = (message: string) => new ToolError('invalid_argument', message);
