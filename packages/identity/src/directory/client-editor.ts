import { isDeepStrictEqual } from 'node:util';
import type { Client } from '@tutti/events';
import { advanceCounter, type WriteScope } from '@tutti/store';
import { keyOf, ToolError } from '@tutti/wording';
import type { Acting } from './acting.ts';
import { Clients, matchClient, toClientRow } from './clients.ts';
import { type Changes, withChanges } from './records.ts';
import { directoryTables } from './tables.ts';

type ClientChanges = Changes<Omit<Client, 'id' | 'version'>>;

/** The clients inside a transaction. Whichever server changes one, `workspace` tells of it. */
export class ClientEditor extends Clients {
  readonly #scope: WriteScope;

  constructor(scope: WriteScope, acting: Acting) {
    super(scope.db, acting);
    this.#scope = scope;
  }

  /** The client of that name, which is made if it is new. */
  async resolveOrCreate(name: string, currency: string): Promise<Client> {
    const known = matchClient(await this.list(), name);
    if (known) return known;
    if (await this.#holderOf(name))
      throw new ToolError(
        'forbidden',
        `client: only an admin of all projects can give a project to "${name}".`,
      );
    return this.create({ name, currency });
  }

  async create(fields: ClientChanges & { name: string }): Promise<Client> {
    await this.#checkName(fields.name);
    const number = await advanceCounter(this.db, 'CLIENT');
    const blank: Client = {
      id: `CLIENT-${number}`,
      name: fields.name,
      address: '',
      taxId: '',
      currency: 'EUR',
      taxPercent: 0,
      hourlyRate: null,
      personRates: [],
      usageMarkupPercent: 0,
      paymentDays: null,
      archived: false,
      version: 1,
    };
    const client = withChanges(blank, fields);
    await directoryTables(this.db)
      .insertInto('clients')
      .values({ ...toClientRow(client), number })
      .execute();
    return this.#announce(null, client);
  }

  /** Its projects carry its name too, so whoever renames it updates them. */
  async update(before: Client, changes: ClientChanges): Promise<Client> {
    const edited = withChanges(before, changes);
    if (isDeepStrictEqual(edited, before)) return before;
    if (keyOf(edited.name) !== keyOf(before.name)) await this.#checkName(edited.name);
    const after = { ...edited, version: before.version + 1 };
    await directoryTables(this.db)
      .updateTable('clients')
      .set(toClientRow(after))
      .where('id', '=', after.id)
      .execute();
    return this.#announce(before, after);
  }

  #holderOf(name: string) {
    const clients = directoryTables(this.db).selectFrom('clients').select('name');
    return clients.where('key', '=', keyOf(name)).executeTakeFirst();
  }

  async #checkName(name: string): Promise<void> {
    if (/^client-\d+$/.test(keyOf(name)))
      throw new ToolError(
        'invalid_argument',
        `name: "${name}" reads like a client's id. Choose another name.`,
      );
    const taken = await this.#holderOf(name);
    if (taken)
      throw new ToolError('conflict', `name: there is a client ${taken.name} already. Choose another.`);
  }

  #announce(before: Client | null, after: Client): Client {
    const event = before ? 'workspace:client-updated' : 'workspace:client-created';
    const { id: clientId, name, version } = after;
    this.acting.publish(this.#scope, event, { clientId, name, version, before, after }, 'workspace');
    return after;
  }
}
