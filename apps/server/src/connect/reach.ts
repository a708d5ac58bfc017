import { existsSync } from 'node:fs';
import { resolve } from 'node:path';
import { isConnectCode } from '@tutti/identity';
import { z } from 'zod';
import {
  Joined,
  join,
  leave,
  MissingRates,
  missingRates,
  Standing,
  standingOf,
  type Wishes,
} from '../clients/joining.ts';
import { addressOf, USUAL_ADDRESS } from '../setup/address.ts';
import { PublicUrl } from '../setup/config.ts';
import { localCaller, openWorkspace } from '../setup/workspace.ts';
import type { Connection } from './connection.ts';

const PATIENCE_MS = 10_000;

/** The workspace that a client joins: opened here, or over HTTP. */
export interface Reach extends AsyncDisposable {
  url: string;
  local: Connection['local'];
  missingRates(): Promise<z.infer<typeof MissingRates>>;
  join(wishes: Wishes): Promise<z.infer<typeof Joined>>;
  /** Undefined for a key that the workspace does not know, or has revoked. */
  standingOf(key: string): Promise<z.infer<typeof Standing> | undefined>;
  leave(key: string): Promise<void>;
}

export class NoAnswer extends Error {}
class Unknown extends Error {}

export async function reach({
  url,
  ...local
}: {
  url?: string;
  data?: string;
  config?: string;
}): Promise<Reach> {
  if (url === undefined)
    return isConnectCode(process.env.TUTTI_API_KEY ?? '') ? overHttp(USUAL_ADDRESS) : onThisMachine(local);
  if (!PublicUrl.safeParse(url).success)
    throw new Error('--url must be an address such as https://tutti.example.com.');
  return overHttp(new URL(url).origin);
}

export async function onThisMachine({
  data,
  config,
}: {
  data?: string;
  config?: string | undefined;
}): Promise<Reach> {
  const workspace = await openWorkspace({ data, config });
  const { suite } = workspace;
  const agentWith = (key: string) => suite.access.byKey(key, 'cli');
  return {
    url: await addressOf(workspace),
    // A folder says nothing of where a workspace in PostgreSQL is.
    local:
      workspace.location.kind === 'sqlite'
        ? { data: workspace.dataDir, config: config && resolve(config) }
        : undefined,
    missingRates: async () => missingRates(suite, await localCaller(suite, 'cli')),
    join: async (wishes) => join(suite, await localCaller(suite, 'cli'), wishes),
    async standingOf(key) {
      const agent = await agentWith(key);
      return agent?.actor.agent ? standingOf(suite, agent) : undefined;
    },
    async leave(key) {
      const agent = await agentWith(key);
      if (agent) await leave(suite, agent);
    },
    [Symbol.asyncDispose]: () => workspace[Symbol.asyncDispose](),
  };
}

const Refusal = z.object({ error: z.object({ message: z.string() }) });

export function overHttp(url: string): Reach {
  async function send(method: string, path: string, token: string, body?: object): Promise<unknown> {
    const response = await fetch(`${url}/api/connect/${path}`, {
      method,
      headers: { Authorization: `Bearer ${token}` },
      body: JSON.stringify(body),
      redirect: 'manual',
      signal: AbortSignal.timeout(PATIENCE_MS),
    }).catch((cause: unknown) => {
      throw new NoAnswer(`Tutti does not answer at ${url}.`, { cause });
    });
    const answer: unknown = await response.json().catch(() => undefined);
    if (response.ok && answer) return answer;
    const message = Refusal.safeParse(answer).data?.error.message;
    if (!message)
      throw new Error(`What answers at ${url} is not Tutti: it gave the status ${response.status}.`);
    throw response.status === 401 ? new Unknown(message) : new Error(message);
  }

  const unlessUnknown = (cause: unknown) => {
    if (!(cause instanceof Unknown)) throw cause;
    return undefined;
  };

  return {
    url,
    local: undefined,
    missingRates: async () => MissingRates.parse(await send('GET', 'rates', credential())),
    join: async (wishes) => Joined.parse(await send('POST', 'key', credential(), wishes)),
    standingOf: (key) => send('GET', 'key', key).then((answer) => Standing.parse(answer), unlessUnknown),
    leave: (key) => send('DELETE', 'key', key).then(() => undefined, unlessUnknown),
    [Symbol.asyncDispose]: () => Promise.resolve(),
  };
}

function credential(): string {
  const given = process.env.TUTTI_API_KEY?.trim();
  if (given) return given;
  throw new Error("With --url, set TUTTI_API_KEY to a code from Settings › Agents, or to the owner's token.");
}

/** Revokes a connection's key, in its workspace itself if that is on this machine. */
export async function revoke({ url, key, local }: Connection): Promise<void> {
  await using tutti = local && existsSync(local.data) ? await onThisMachine(local) : overHttp(url);
  await tutti.leave(key);
}
