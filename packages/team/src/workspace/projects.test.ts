import { createTestHarness } from '@tutti/testing';
import { describe, expect, it } from 'vitest';
import { workspace } from './index.ts';

const open = () => createTestHarness({ servers: [workspace], timeZone: 'Europe/Berlin' });

describe('projects', () => {
  it("are in euros and the creator's time zone unless told otherwise", async () => {
    await using tutti = await open();

    const apollo = await tutti.call('create-project', { name: 'Apollo' });
    const zeus = await tutti.call('create-project', {
      name: 'Zeus',
      currency: 'jpy',
      timeZone: 'asia/tokyo',
    });

    expect(apollo).toMatchObject({ id: 'PROJECT-1', currency: 'EUR', timeZone: 'Europe/Berlin' });
    expect(zeus).toMatchObject({ id: 'PROJECT-2', currency: 'JPY', timeZone: 'Asia/Tokyo' });
    expect(await tutti.events()).toMatchObject([
      { name: 'workspace:project-created', projectId: 'PROJECT-1', payload: { before: null, after: apollo } },
      { name: 'workspace:project-created', projectId: 'PROJECT-2' },
    ]);
  });

  it.each([
    [{ name: 'APOLLO' }, 'name: there is a project Apollo already'],
    [{ name: '  ' }, 'name: must not be empty'],
    [{ name: 'project-7' }, "reads like a project's id"],
    [{ name: 'a\0b' }, 'name: contains a NUL'],
    [{ name: 'Zeus', currency: 'euro' }, 'currency: must be an ISO 4217 code'],
    [{ name: 'Zeus', timeZone: 'Mars/Olympus' }, 'timeZone: must be an IANA time zone'],
    [{ name: 'Zeus', curency: 'USD' }, 'curency: is not an argument of this tool. Did you mean currency?'],
  ])('refuse %j', async (args, message) => {
    await using tutti = await open();
    await tutti.call('create-project', { name: 'Apollo' });

    expect(await tutti.refusal('create-project', args)).toContain(message);
  });

  it('are archived and restored, never erased', async () => {
    await using tutti = await open();
    await tutti.call('create-project', { name: 'Apollo' });

    await tutti.call('update-project', { archived: true });
    expect((await tutti.call('list-projects')).projects).toEqual([]);
    expect((await tutti.call('list-projects', { includeArchived: true })).projects).toHaveLength(1);

    await tutti.call('update-project', { projectName: 'apollo', archived: false });
    expect((await tutti.call('list-projects')).projects).toMatchObject([{ name: 'Apollo', version: 3 }]);
  });

  it('refuse an update made from a stale version, and ignore one that changes nothing', async () => {
    await using tutti = await open();
    await tutti.call('create-project', { name: 'Apollo' });
    await tutti.call('update-project', { client: 'ESA', expectedVersion: 1 });
    await tutti.call('update-project', { client: 'ESA' });

    expect(await tutti.refusal('update-project', { client: 'JAXA', expectedVersion: 1 })).toContain(
      'version 2',
    );
    expect(await tutti.events('workspace:project-updated')).toHaveLength(1);
  });

  it('are listed a page at a time', async () => {
    await using tutti = await open();
    for (const name of ['A', 'B', 'C']) await tutti.call('create-project', { name });

    const first = await tutti.call('list-projects', { limit: 2 });
    const second = await tutti.call('list-projects', { limit: 2, cursor: first.nextCursor });

    expect(first.projects).toMatchObject([{ name: 'A' }, { name: 'B' }]);
    expect(second).toMatchObject({ projects: [{ name: 'C' }], nextCursor: null });
    expect(await tutti.refusal('list-projects', { cursor: 'banana' })).toMatch(/^cursor: /);
  });
});
