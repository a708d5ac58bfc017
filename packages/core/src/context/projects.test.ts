import { createTestHarness } from '@tutti/testing';
import { describe, expect, it } from 'vitest';
import { workspace } from '../../../team/src/workspace/index.ts';
import { bell } from '../test/toy-servers.ts';

async function workspaceWith(...projects) {
  const tutti = await createTestHarness({ servers: [workspace, bell] });
  for (const name of projects) await tutti.call('create-project', { name });
  return tutti;
}

describe('in an empty workspace', () => {
  it('a read finds nothing, and makes nothing', async () => {
    await using tutti = await workspaceWith();

    expect(await tutti.call('read-in-project', { projectName: 'Apollo' })).toEqual({});
    expect(await tutti.events()).toEqual([]);
  });

  it.each([
    ['write-in-project', { projectName: 'Apollo' }],
    ['create-project', { name: 'Apollo' }],
  ])('a write makes an unnamed project, which %s then names', async (tool, args) => {
    await using tutti = await workspaceWith();

    await tutti.call('write-in-project');
    await tutti.call(tool, args);

    expect((await tutti.call('list-projects')).projects).toMatchObject([{ id: 'PROJECT-1', name: 'Apollo' }]);
    expect(await tutti.refusal('write-in-project', { projectName: 'Zeus' })).toContain('no project "Zeus"');
  });
});

describe('a project is', () => {
  it('the only one, or the one named in any spelling, or that of the thing given', async () => {
    await using tutti = await workspaceWith('Caf\u00e9 Apollo');
    expect(await tutti.call('write-in-project')).toMatchObject({ project: { id: 'PROJECT-1' } });
    await tutti.call('create-project', { name: 'Zeus' });

    for (const args of [
      { projectName: 'CAFE\u0301  apollo' },
      { projectName: 'project-1' },
      { ownerId: 'PROJECT-1' },
    ]) {
      expect(await tutti.call('read-in-project', args)).toMatchObject({ project: { id: 'PROJECT-1' } });
    }
  });

  it.each([
    [{}, 'projectName: say which project: Apollo or Zeus.'],
    [{ projectName: 'Apolo' }, 'projectName: there is no project "Apolo". Did you mean Apollo?'],
    [
      { projectName: 'Hermes' },
      'projectName: there is no project "Hermes". The workspace has Apollo and Zeus.',
    ],
    [{ projectName: 'Zeus', ownerId: 'PROJECT-1' }, 'belongs to Apollo, not Zeus'],
  ])('never guessed from %j', async (args, message) => {
    await using tutti = await workspaceWith('Apollo', 'Zeus');

    expect(await tutti.refusal('write-in-project', args)).toContain(message);
    expect(await tutti.refusal('read-in-project', args)).toContain(message);
  });

  it('readable but closed to writes once archived, and no longer a candidate', async () => {
    await using tutti = await workspaceWith('Apollo', 'Zeus');
    await tutti.call('update-project', { projectName: 'Apollo', archived: true });

    expect(await tutti.call('read-in-project', { projectName: 'Apollo' })).toHaveProperty('project');
    expect(await tutti.refusal('write-in-project', { projectName: 'Apollo' })).toContain('archived');
    expect(await tutti.call('write-in-project')).toMatchObject({ project: { name: 'Zeus' } });
  });

  it('unknown to a person who is limited to others', async () => {
    await using tutti = await workspaceWith('Apollo', 'Zeus');
    await tutti.call('add-person', { userId: 'ada', projects: ['Zeus'] });
    const ada = await tutti.as('ada');

    expect(await ada.call('write-in-project')).toMatchObject({ project: { name: 'Zeus' } });
    expect(await ada.refusal('read-in-project', { projectName: 'Apollo' })).toContain(
      'The workspace has Zeus.',
    );
    expect(await ada.refusal('read-in-project', { ownerId: 'PROJECT-1' })).not.toContain('Apollo');
  });
});
