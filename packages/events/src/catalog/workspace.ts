import { z } from 'zod';
import { change, defineEvent, Role } from '../define-event.ts';

export const Project = z.object({
  id: z.string(),
  name: z.string(),
  named: z.boolean().describe('False for the project that a first write made, until it is given a name.'),
  currency: z.string(),
  hasAmounts: z.boolean().describe('Whether a budget, rate or cost is stored in its currency.'),
  timeZone: z.string(),
  client: z.string().nullable().describe("Its client's name."),
  clientId: z.string().nullable().default(null),
  billable: z.boolean(),
  lockedUntil: z.string().nullable().describe('The last day whose time, costs and prices are frozen.'),
  archived: z.boolean(),
  version: z.int(),
});
export type Project = z.infer<typeof Project>;

export const Client = z.object({
  id: z.string(),
  name: z.string(),
  address: z.string(),
  taxId: z.string(),
  currency: z.string().describe('That of its default rates, and of its new projects.'),
  taxPercent: z.number(),
  hourlyRate: z
    .number()
    .nullable()
    .describe('The bill rate of those of its projects that have none of their own.'),
  personRates: z.array(z.object({ userId: z.string(), hourlyRate: z.number() })),
  usageMarkupPercent: z
    .number()
    .nullable()
    .describe("What is added to agents' usage; null if that is not billed."),
  paymentDays: z.int().nullable().describe("Null for the workspace's."),
  archived: z.boolean(),
  version: z.int(),
});
export type Client = z.infer<typeof Client>;

export const Person = z.object({
  id: z.string(),
  name: z.string(),
  email: z.string().nullable(),
  timeZone: z.string(),
  role: Role,
  clientId: z
    .string()
    .nullable()
    .default(null)
    .describe('With the role client, the client that they belong to.'),
  projects: z.array(z.string()).nullable().describe('The ids of their projects; null for all of them.'),
  archived: z.boolean(),
  version: z.int(),
});
export type Person = z.infer<typeof Person>;

export const LinkKind = z.enum(['root', 'database', 'repository', 'snippet', 'server']);
export type LinkKind = z.infer<typeof LinkKind>;

const link = { projectId: z.string(), kind: LinkKind, name: z.string(), version: z.int() };
const projectChange = { projectId: z.string(), name: z.string(), ...change(Project) };
const clientChange = { clientId: z.string(), name: z.string(), ...change(Client) };
const personChange = { userId: z.string(), name: z.string(), ...change(Person) };
const person = { userId: z.string() };
const key = { ...person, keyId: z.string(), name: z.string() };
const parked = { server: z.string(), eventSeq: z.int(), eventName: z.string() };

const job = { server: z.string(), jobId: z.string(), job: z.string() };

export const workspaceEvents = {
  'workspace:project-created': defineEvent('A project was created.', projectChange),
  'workspace:project-updated': defineEvent('A project was edited, archived or restored.', projectChange),
  'workspace:client-created': defineEvent('A client was added.', clientChange, { role: 'admin' }),
  'workspace:client-updated': defineEvent('A client was edited, archived or restored.', clientChange, {
    role: 'admin',
  }),
  'workspace:import-taken-back': defineEvent(
    'The projects, clients and people that an import had added were archived with it.',
    { importId: z.string(), archived: z.array(z.object({ id: z.string(), version: z.int() })) },
    { role: 'admin' },
  ),
  'workspace:link-added': defineEvent(
    "A root, database, repository, snippet or outside server was opened to a project's people.",
    link,
    { role: 'member' },
  ),
  'workspace:link-removed': defineEvent(
    'A link to a project was removed.',
    { ...link, isGone: z.boolean().describe('Whether that is because the thing itself was removed.') },
    { role: 'member' },
  ),
  'workspace:person-added': defineEvent('A person joined the workspace.', personChange, {
    adminFields: ['before', 'after'],
  }),
  'workspace:person-updated': defineEvent('A person was edited, archived or restored.', personChange, {
    adminFields: ['before', 'after'],
  }),
  'workspace:person-invited': defineEvent('A person was given a link to choose their password.', person),
  'workspace:password-set': defineEvent(
    'A person chose a password, which ended their other sessions.',
    person,
  ),
  'workspace:signed-out': defineEvent("One of a person's browsers signed out.", person),
  'workspace:key-created': defineEvent('An API key was created.', key),
  'workspace:key-revoked': defineEvent('An API key was revoked.', key),
  'workspace:key-converted': defineEvent("An API key became an agent's, or a person's.", {
    ...key,
    kind: z.enum(['agent', 'person']),
  }),
  'workspace:handle-changed': defineEvent("An agent's handle was changed.", {
    ...key,
    handle: z.string(),
    previousHandle: z.string(),
  }),
  'workspace:event-parked': defineEvent(
    'A server failed to react to an event, and set it aside to retry.',
    { ...parked, projectId: z.string().optional(), error: z.string(), attempts: z.int() },
    { adminFields: ['error'] },
  ),
  'workspace:retry-requested': defineEvent('Someone asked for a parked event to be retried now.', parked),
  'workspace:event-dismissed': defineEvent('Someone gave up on a parked event.', parked),
  'workspace:event-recovered': defineEvent('A retry of a parked event succeeded.', {
    ...parked,
    projectId: z.string().optional(),
  }),
  'workspace:job-failed': defineEvent(
    'A server gave up on a job.',
    { ...job, projectId: z.string().optional(), error: z.string(), attempts: z.int() },
    { adminFields: ['error'] },
  ),
  'workspace:job-retried': defineEvent('Someone asked for a failed job to be tried again.', job),
  'workspace:job-dismissed': defineEvent('Someone dropped a failed job.', job),
};
