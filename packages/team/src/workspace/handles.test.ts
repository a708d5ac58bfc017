import { expect, it } from 'vitest';
import { openBoard } from '../scrum-board/test/board.ts';

it("makes an agent's handle from its name, unlike every other handle and id", async () => {
  await using tutti = await openBoard();
  const handleOf = async (name, kind = 'agent') =>
    (await tutti.call('create-api-key', { name, kind })).handle;

  expect(await handleOf("Zoë's Claude Code")).toBe('zoes-claude-code');
  expect(await handleOf('ADA')).toBe('ada-2');
  expect(await handleOf('ada')).toBe('ada-3');
  expect(await handleOf('🎻')).toBe('agent');
  expect(await handleOf('Backups', 'person')).toBeNull();
  expect(await tutti.call('convert-api-key', { id: 'KEY-5' })).toMatchObject({ handle: 'backups' });

  await expect(tutti.call('add-person', { userId: 'Ada-2' })).rejects.toThrow('an agent is @ada-2');
  await expect(tutti.call('set-agent-handle', { id: 'KEY-1', handle: 'Bo' })).rejects.toThrow(
    'is @bo already',
  );
  await tutti.call('set-agent-handle', { id: 'KEY-1', handle: '@Claude' });
  await tutti.call('revoke-api-key', { id: 'KEY-2' });
  const { agents } = await tutti.call('list-agent-handles');
  expect(agents.map(({ handle }) => handle)).toEqual(['claude', 'ada-3', 'agent', 'backups']);

  expect(await tutti.call('create-task', { title: 'Fix', agent: '@CLAUDE' })).toMatchObject({
    agent: 'claude',
    assignee: null,
  });
  await expect(tutti.call('update-task', { taskId: '1', agent: 'clade' })).rejects.toThrow('no agent @clade');
});
