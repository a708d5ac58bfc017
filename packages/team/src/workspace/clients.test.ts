import { createClients } from '@tutti/identity';
import { createTestHarness } from '@tutti/testing';
import { sql } from 'kysely';
import { expect, it } from 'vitest';
import { teamServers as servers } from '../index.ts';

const open = () => createTestHarness({ servers });
const clientsOf = async (tutti) => (await tutti.call('list-projects')).projects.map(({ client }) => client);

it('makes a client of a new name, renames it everywhere, and undoes that', async () => {
  await using tutti = await open();
  await tutti.call('create-project', { name: 'Apollo', client: 'Acme', currency: 'USD' });
  expect(await tutti.call('create-project', { name: 'Borealis', client: 'acme' })).toMatchObject({
    clientId: 'CLIENT-1',
    currency: 'USD',
  });
  await tutti.call('update-client', { client: 'ACME', name: 'Acme Ltd', currency: 'GBP' });
  expect((await tutti.call('list-projects')).projects).toMatchObject([
    { client: 'Acme Ltd', currency: 'USD' },
    { client: 'Acme Ltd' },
  ]);

  const [{ traceId }] = await tutti.events('workspace:client-updated');
  expect(await tutti.call('revert', { traceIds: [traceId] })).toMatchObject({
    conflicts: [],
    irreversible: [],
  });
  expect(await clientsOf(tutti)).toEqual(['Acme', 'Acme']);
  expect(await tutti.refusal('create-client', { name: 'acme' })).toContain('already');
  expect(await tutti.refusal('update-client', { client: 'Acme', hourlyRate: 1.005 })).toContain('2 decimals');
});

it("gives a client's rates to the projects that have none of their own", async () => {
  await using tutti = await open();
  await tutti.call('create-client', { name: 'Acme', hourlyRate: 100 });
  for (const name of ['Apollo', 'Borealis']) await tutti.call('create-project', { name, client: 'Acme' });
  await tutti.call('create-project', { name: 'Dollars', client: 'Acme', currency: 'USD' });
  await tutti.call('set-rate', { projectName: 'Borealis', kind: 'bill', hourlyRate: 90 });
  await tutti.call('log-time', {
    projectName: 'Apollo',
    activity: 'Work',
    durationMinutes: 60,
    date: '2026-02-02',
  });
  await tutti.call('update-client', { client: 'Acme', hourlyRate: 120 });

  const ratesOf = async (projectName) =>
    (await tutti.call('list-rates', { projectName })).rates.map(({ from, hourlyRate }) => [from, hourlyRate]);
  expect(await ratesOf('Apollo')).toEqual([
    [null, 100],
    ['2026-03-02', 120],
  ]);
  expect(await ratesOf('Borealis')).toEqual([[null, 90]]);
  expect(await ratesOf('Dollars')).toEqual([]);
});

it('keeps other clients from an admin of some projects', async () => {
  await using tutti = await open();
  await tutti.call('create-project', { name: 'Apollo', client: 'Acme' });
  await tutti.call('create-project', { name: 'Borealis', client: 'Secret' });
  await tutti.call('add-person', { userId: 'ada', role: 'admin', projects: ['Apollo'] });
  const ada = await tutti.as('ada');
  expect((await ada.call('list-clients')).clients).toMatchObject([{ name: 'Acme' }]);
  expect(await ada.refusal('update-project', { client: 'Secret' })).toContain(
    'only an admin of all projects',
  );
});

it('turns the words of an earlier release into clients', async () => {
  await using tutti = await open();
  for (const name of ['A', 'B', 'C', 'D'])
    await tutti.call('create-project', { name, currency: name === 'A' ? 'CHF' : 'EUR' });
  await tutti.settle();
  await tutti.suite.store.write(async ({ db }) => {
    await sql`drop table clients`.execute(db);
    await sql`alter table projects drop column "clientId"`.execute(db);
    await sql`update projects set client = case name when 'A' then 'Acme' when 'B' then 'ACME' when 'C' then 'Bolt' end`.execute(
      db,
    );
    await createClients(db);
  });
  expect(await clientsOf(tutti)).toEqual(['Acme', 'Acme', 'Bolt', null]);
  await tutti.call('create-client', { name: 'Next' });
  expect((await tutti.call('list-clients')).clients).toMatchObject([
    { currency: 'CHF' },
    { currency: 'EUR' },
    { id: 'CLIENT-3' },
  ]);
});
