import type { Client } from '@tutti/events';
import type { Database } from '@tutti/store';
import { didYouMean, keyOf, listed, ToolError } from '@tutti/wording';
import { z } from 'zod';
import type { Acting } from './acting.ts';
import { readProjects } from './projects.ts';
import { type DirectoryTables, directoryTables } from './tables.ts';

/** The clients as one caller sees them. Someone who is limited to projects knows only those projects' clients. */
export class Clients {
  protected readonly db: Database;
  protected readonly acting: Acting;

  constructor(db: Database, acting: Acting) {
    this.db = db;
    this.acting = acting;
  }

  /** Oldest first, archived ones included. */
  async list(): Promise<Client[]> {
    const { caller } = this.acting;
    const rows = await directoryTables(this.db).selectFrom('clients').selectAll().orderBy('number').execute();
    if (caller.projects === null) return rows.map(toClient);
    const theirs = new Set((await readProjects(this.db, caller)).map(({ clientId }) => clientId));
    return rows.filter(({ id }) => theirs.has(id)).map(toClient);
  }

  /** By its name, in any letter case, or its id. */
  async get(nameOrId: string): Promise<Client> {
    const clients = await this.list();
    const client = matchClient(clients, nameOrId);
    if (client) return client;
    const names = clients.map(({ name }) => name);
    const hint =
      didYouMean(nameOrId, names) || (names.length > 0 ? ` The workspace has ${listed(names)}.` : '');
    throw new ToolError('not_found', `client: there is no client "${nameOrId}".${hint}`);
  }
}

export function matchClient(clients: readonly Client[], nameOrId: string): Client | undefined {
  const key = keyOf(nameOrId);
  return clients.find(({ id }) => keyOf(id) === key) ?? clients.find(({ name }) => keyOf(name) === key);
}

/** No currency has more decimals than this allows. */
const THOUSANDTHS = 1_000;
const Rates = z.array(z.tuple([z.string().nullable(), z.int()]));
type Row = Omit<DirectoryTables['clients'], 'number'>;

function toClient({ number: _number, key: _key, rates, ...row }: DirectoryTables['clients']): Client {
  const all = Rates.parse(JSON.parse(rates)).map(([userId, amount]) => ({
    userId,
    hourlyRate: amount / THOUSANDTHS,
  }));
  return {
    ...row,
    hourlyRate: all.find(({ userId }) => userId === null)?.hourlyRate ?? null,
    personRates: all.flatMap(({ userId, hourlyRate }) => (userId === null ? [] : { userId, hourlyRate })),
    archived: row.archived === 1,
  };
}

export function toClientRow({ hourlyRate, personRates, ...client }: Client): Row {
  const all = hourlyRate === null ? personRates : [{ userId: null, hourlyRate }, ...personRates];
  return {
    ...client,
    key: keyOf(client.name),
    rates: JSON.stringify(all.map((rate) => [rate.userId, Math.round(rate.hourlyRate * THOUSANDTHS)])),
    archived: Number(client.archived),
  };
}
