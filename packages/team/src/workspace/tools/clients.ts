import {
  type Changes,
  Currency,
  checkVersion,
  defineTool,
  ExpectedVersion,
  Label,
  NextCursor,
  type People,
  pageThrough,
  paging,
  ToolError,
  UserId,
  withChanges,
} from '@tutti/core';
import { Client } from '@tutti/events';
import { z } from 'zod';
import { LARGEST, toMajor, toMinor } from '../../shared/money.ts';
import { Address, ClientName, MarkupPercent, PaymentDays, TaxId, TaxPercent } from '../../shared/terms.ts';
import { changeClient } from '../clients.ts';
import type { Context } from '../context.ts';

const HourlyRate = z.number().min(0);

const details = {
  address: Address.optional(),
  taxId: TaxId.optional(),
  currency: Currency.optional().describe('That of its default rates, and of its new projects. At first EUR.'),
  taxPercent: TaxPercent.optional().describe('The tax on its statements. At first 0.'),
  hourlyRate: HourlyRate.nullable()
    .optional()
    .describe('The bill rate of its projects, unless one has bill rates of its own or another currency.'),
  personRates: z
    .array(z.strictObject({ userId: UserId, hourlyRate: HourlyRate }))
    .max(200)
    .optional()
    .describe('The same for single people. It replaces the list.'),
  usageMarkupPercent: MarkupPercent.nullable()
    .optional()
    .describe("What is added to agents' usage. At first 0, which bills it at cost; null does not bill it."),
  paymentDays: PaymentDays.nullable()
    .optional()
    .describe("The days until a statement is due; null for the workspace's."),
};

export const createClient = defineTool({
  name: 'create-client',
  description: 'Add a client. Give it projects with the client argument of create-project or update-project.',
  effect: 'adds',
  peopleOnly: true,
  role: 'admin',
  audience: 'dashboard',
  input: z.strictObject({ name: Label, ...details }),
  output: Client,
  async run(input, ctx: Context) {
    const blank = { currency: 'EUR', hourlyRate: null, personRates: [] };
    return ctx.write(async (tx) =>
      tx.clients.create({ ...input, ...(await checkedRates(tx.people, blank, input)) }),
    );
  },
});

export const updateClient = defineTool({
  name: 'update-client',
  description:
    'Rename or edit a client, archive it, or restore it. Issued statements stay as they are. A new default rate starts today where time has a bill rate already.',
  effect: 'changes',
  peopleOnly: true,
  role: 'admin',
  audience: 'dashboard',
  input: z.strictObject({
    client: ClientName,
    name: Label.optional().describe('Its new name.'),
    ...details,
    archived: z.boolean().optional(),
    expectedVersion: ExpectedVersion,
  }),
  output: Client,
  async run({ client: name, expectedVersion, ...changes }, ctx: Context) {
    return ctx.write(async (tx) => {
      const client = await tx.clients.get(name);
      checkVersion(client, expectedVersion);
      return changeClient(tx, client, { ...changes, ...(await checkedRates(tx.people, client, changes)) });
    });
  },
});

export const listClients = defineTool({
  name: 'list-clients',
  description: 'List the clients, oldest first, with their addresses, tax and default rates.',
  effect: 'reads',
  role: 'admin',
  perProject: true,
  audience: 'dashboard',
  input: z.strictObject({ includeArchived: z.boolean().default(false), ...paging(100) }),
  output: z.object({ clients: z.array(Client), nextCursor: NextCursor }),
  async run(input, ctx: Context) {
    const clients = (await ctx.clients.list()).filter(({ archived }) => input.includeArchived || !archived);
    const { items, nextCursor } = pageThrough(clients, input);
    return { clients: items, nextCursor };
  },
});

type Rates = Pick<Client, 'currency' | 'hourlyRate' | 'personRates'>;

/** The rates as a change leaves them: amounts that its currency can hold, and one for each person. */
async function checkedRates(people: People, before: Rates, changes: Changes<Rates>) {
  const { currency, hourlyRate, personRates: given } = withChanges(before, changes);
  const exact = (rate: number, field: string) =>
    toMajor(toMinor(rate, currency, field, LARGEST.hourlyRate), currency);
  const personRates: Client['personRates'] = [];
  for (const rate of given) {
    const { id, name } = await people.get(rate.userId);
    if (personRates.some(({ userId }) => userId === id))
      throw new ToolError('invalid_argument', `personRates: ${name} is listed twice. Keep one rate.`);
    personRates.push({ userId: id, hourlyRate: exact(rate.hourlyRate, 'personRates') });
  }
  return { hourlyRate: hourlyRate && exact(hourlyRate, 'hourlyRate'), personRates };
}
