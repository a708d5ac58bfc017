import { randomBytes } from 'node:crypto';
import { sweepFiles, ToolError } from '@tutti/core';
import { sql } from 'kysely';
import { expect, it } from 'vitest';
import { openOffice } from '../inbox/test/office.ts';

const PNG =
  'iVBORw0KGgoAAAANSUhEUgAAAAEAAAABCAYAAAAfFcSJAAAADUlEQVR42mP8z8BQDwAEhQGAhKmMIQAAAABJRU5ErkJggg==';
const MB = 2 ** 20;

async function openFiles() {
  const office = await openOffice();
  const { suite } = office.tutti;
  const count = async (table) =>
    Number((await sql`select count(*) as n from ${sql.table(table)}`.execute(suite.store.db)).rows[0].n);
  const stream = async (bytes, size?) =>
    suite.call({
      server: 'scrum-board',
      tool: 'add-attachment',
      args: { taskId: 1, name: 'film.mov' },
      caller: await suite.callerFor({ id: 'ada', via: 'api' }),
      upload: { bytes, size },
    });
  return {
    ...office,
    stream,
    stored: async () => [await count('files'), await count('file_chunks')],
    note: (who, more = {}) =>
      who.call('add-attachment', { taskId: 1, name: 'a.txt', text: 'Hello', ...more }),
    names: async () => (await office.ada.call('get-task', { taskId: 1 })).attachments.map(({ name }) => name),
  };
}

it('shows an agent a picture as one, whatever its name, and keeps its bytes out of events and spans', async () => {
  const { ada, hire, tutti } = await openFiles();
  await ada.call('add-attachment', { taskId: 1, name: 'shot (1).jpg', base64: PNG });
  const agent = await hire();

  expect((await agent.call('get-task', { taskId: 1 })).attachments).toMatchObject([
    {
      id: 'ATTACHMENT-1',
      mimeType: 'image/png',
      size: 70,
      url: '/api/attachments/ATTACHMENT-1/shot%20%281%29.jpg',
    },
  ]);
  const { content, structuredContent } = await agent.client.callTool({
    name: 'get-attachment',
    arguments: { attachmentId: 1 },
  });
  expect(content[1]).toEqual({ type: 'image', data: PNG, mimeType: 'image/png' });
  await tutti.settle();
  const log = await Promise.all(
    ['events', 'spans'].map((table) => sql`select * from ${sql.table(table)}`.execute(tutti.suite.store.db)),
  );
  expect(JSON.stringify(log)).toContain('shot (1).jpg');
  expect(JSON.stringify([log, content[0], structuredContent])).not.toContain(PNG.slice(0, 30));
});

it('gives a long text in parts that join up exactly, and other files whole', async () => {
  const { ada, note } = await openFiles();
  const text = `<svg onload="alert(1)">${'añ🎻 '.repeat(60_000)}`;
  const bytes = randomBytes(MB + 1).toString('base64');
  expect(await note(ada, { name: 'a.svg', text })).toMatchObject({ mimeType: 'text/plain' });
  await note(ada, { text: undefined, base64: bytes.replaceAll(/.{76}/g, '$&\n') });

  let read = '';
  for (let offset = 0; offset !== undefined; ) {
    const { file } = await ada.call('get-attachment', { attachmentId: 1, offset });
    [read, offset] = [read + file.text, file.nextOffset];
  }
  expect(read === text).toBe(true);
  const { content } = await ada.client.callTool({ name: 'get-attachment', arguments: { attachmentId: 2 } });
  expect(content[1].resource.blob === bytes).toBe(true);
});

it('refuses what is too large, empty or not base64, and keeps none of it', async () => {
  const { ada, cy, stored, stream } = await openFiles();
  const refusal = (more, who = ada) => who.refusal('add-attachment', { taskId: 1, name: 'a', ...more });

  expect(await refusal({ base64: Buffer.alloc(5 * MB + 1).toString('base64') })).toContain(
    'a tool takes 5 MB',
  );
  expect(await refusal({ base64: 'Hello, world!' })).toContain('is not base64');
  expect(await refusal({ text: '' })).toContain('is empty');
  expect(await refusal({})).toContain('exactly one');
  expect(await refusal({ text: 'a' }, cy)).toContain('needs the role member');
  const unread = { [Symbol.asyncIterator]: () => expect.unreachable() };
  expect((await stream(unread, 25 * MB + 1)).error.message).toContain('25 MB is the most');
  expect((await stream(Array(26).fill(Buffer.alloc(MB)))).error.message).toContain('25 MB is the most');
  expect(await stored()).toEqual([0, 0]);
});

it('lets others write during an upload, and leaves nothing of one that breaks off or is abandoned', async () => {
  const { bo, stored, stream, tutti, names } = await openFiles();
  async function* interruptedBy(mishap) {
    yield Buffer.alloc(MB);
    await bo.say('Meanwhile');
    expect(await stored()).toEqual([1, 16]);
    await mishap();
    yield Buffer.alloc(MB);
  }
  const sweep = async () => {
    while (await tutti.suite.store.write(({ db }) => sweepFiles(db, new Date('2100-01-01'))));
  };

  for (const [mishap, code] of [
    [sweep, 'interrupted'],
    [() => Promise.reject(new ToolError('cancelled', 'Gone.')), 'cancelled'],
    [() => bo.call('delete-task', { taskId: 1 }), 'not_found'],
  ]) {
    expect((await stream(interruptedBy(mishap))).error.code).toBe(code);
    expect(await stored()).toEqual([0, 0]);
  }
  await bo.call('restore-board-item', { id: 'TASK-1' });
  expect(await names()).toEqual([]);
});

it('bounds what a key adds in a day, and leaves room for its person', async () => {
  const { ada, hire, note, tutti } = await openFiles();
  const agent = await hire();
  await note(agent);
  await tutti.suite.store.write(({ db }) => sql`update files set size = ${250 * MB - 5}`.execute(db));
  await note(agent);

  expect(await agent.refusal('add-attachment', { taskId: 1, name: 'a', text: 'a' })).toContain(
    '250 MB in 24 hours',
  );
  await note(ada);
  tutti.clock.advance({ hours: 25 });
  await note(agent);
});

it('deletes, restores and undoes, for its author or an admin', async () => {
  const { ada, bo, owner, note, names, undone } = await openFiles();
  await undone(bo, 'add-attachment', { taskId: 1, name: 'oops', text: 'a' });
  const { id } = await note(bo);
  expect(await ada.refusal('delete-attachment', { attachmentId: id })).toContain('is by bo');
  await undone(bo, 'delete-attachment', { attachmentId: id });
  expect(await names()).toEqual(['a.txt']);

  await owner.call('delete-attachment', { attachmentId: id });
  expect(await bo.refusal('get-attachment', { attachmentId: id })).toContain('was deleted');
  expect((await bo.call('list-deleted-items')).items).toContainEqual(
    expect.objectContaining({ id, kind: 'attachment' }),
  );
  await bo.call('restore-board-item', { id });
  expect((await ada.call('get-attachment', { attachmentId: id })).file.text).toBe('Hello');
});

it('follows its work to another project, and out of reach', async () => {
  const { ada, note, tutti, limit } = await openFiles();
  await tutti.call('create-project', { name: 'Zeus' });
  await note(ada);
  await ada.call('move-to-project', { taskIds: [1], projectName: 'Zeus' });

  expect(await (await limit('bo', ['Apollo'])).refusal('get-attachment', { attachmentId: 1 })).toContain(
    'no attachment',
  );
  const inZeus = await limit('bo', ['Zeus']);
  expect((await inZeus.call('get-attachment', { attachmentId: 1 })).file.text).toBe('Hello');
  await ada.call('delete-task', { taskId: 1 });
  expect(await inZeus.refusal('get-attachment', { attachmentId: 1 })).toContain('TASK-1 was deleted');
});
