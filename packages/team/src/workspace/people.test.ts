import { createTestHarness } from '@tutti/testing';
import { describe, expect, it } from 'vitest';
import { workspace } from './index.ts';

async function withAda() {
  const tutti = await createTestHarness({ servers: [workspace], timeZone: 'Europe/Berlin' });
  await tutti.call('add-person', { userId: 'ada', name: 'Ada Lovelace', email: 'ada@example.com' });
  return tutti;
}

describe('people', () => {
  it("join the owner as members, in the owner's time zone", async () => {
    await using tutti = await withAda();

    expect((await tutti.call('list-people')).people).toMatchObject([
      { id: 'ada', userId: 'ada', role: 'member', timeZone: 'Europe/Berlin', projects: null },
      { id: 'owner', role: 'admin' },
    ]);
  });

  it.each(['ADA', 'ada lovelace', 'Ada@Example.com'])('are found by %s', async (userId) => {
    await using tutti = await withAda();

    expect(await tutti.call('update-person', { userId, role: 'viewer' })).toMatchObject({
      id: 'ada',
      version: 2,
    });
  });

  it('are not guessed from a name that two share', async () => {
    await using tutti = await withAda();
    await tutti.call('add-person', { userId: 'ada2', name: 'Ada Lovelace' });

    expect(await tutti.refusal('update-person', { userId: 'Ada Lovelace' })).toContain(
      'could be ada or ada2',
    );
  });

  it.each([
    ['add-person', { userId: 'Ada' }, 'userId: ada exists already'],
    ['add-person', { userId: 'anonymous' }, 'is reserved'],
    ['add-person', { userId: 'bob', email: 'bob' }, 'email: must be an e-mail address'],
    ['add-person', { userId: 'bob', email: 'ADA@example.com' }, 'Ada Lovelace has that address'],
    ['add-person', { userId: 'bob', projects: ['Apollo'] }, 'there is no project "Apollo"'],
    ['update-person', { userId: 'adda' }, 'Did you mean ada?'],
    ['update-person', { userId: 'owner', role: 'viewer' }, 'The owner is always an admin'],
    ['update-person', { userId: 'owner', archived: true }, 'cannot be archived'],
  ])('refuse %s with %j', async (tool, args, message) => {
    await using tutti = await withAda();

    expect(await tutti.refusal(tool, args)).toContain(message);
  });

  it('are managed by admins alone', async () => {
    await using tutti = await withAda();
    const ada = await tutti.as('ada');

    expect(await ada.refusal('update-person', { userId: 'ada', role: 'admin' })).toContain(
      'needs the role admin',
    );
  });

  it('lose their access when archived, and stay on record', async () => {
    await using tutti = await withAda();

    await tutti.call('update-person', { userId: 'ada', archived: true });

    await expect(tutti.as('ada')).rejects.toThrow('no access');
    expect((await tutti.call('list-people')).people).toHaveLength(1);
    expect((await tutti.call('list-people', { includeArchived: true })).people).toHaveLength(2);
  });
});
