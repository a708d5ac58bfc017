import { createTestHarness } from '@tutti/testing';
import { onTestFinished } from 'vitest';
import { agentRuns } from '../../agent-runs/index.ts';
import { scrumBoard } from '../../scrum-board/index.ts';
import { workspace } from '../../workspace/index.ts';
import { inbox } from '../index.ts';

export const servers = [workspace, scrumBoard, agentRuns, inbox];

/** Ada and Bo, who are members, and Cy, a viewer, in Apollo. Ada has made TASK-1. `also` adds servers. */
export async function openOffice({ also = [], ...options } = {}) {
  const tutti = await createTestHarness({ servers: [...servers, ...also], ...options });
  onTestFinished(() => tutti.close());
  await tutti.call('create-project', { name: 'Apollo' });

  const withInbox = (client) => {
    const items = async (args = {}) => {
      await tutti.settle();
      return (await client.call('list-inbox', args)).items;
    };
    return {
      ...client,
      items,
      /** What is unread, as "KIND ABOUT". */
      unread: async () => (await items({ unread: true })).map(({ kind, about }) => `${kind} ${about}`),
      say: (text, taskId = 1) => client.call('add-comment', { taskId, text }),
    };
  };
  async function join(userId, name, role = 'member', more = {}) {
    await tutti.call('add-person', { userId, name, role, email: `${userId}@example.com`, ...more });
    return withInbox(await tutti.as(userId));
  }
  const [ada, bo, cy] = [await join('ada', 'Ada'), await join('bo', 'Bo'), await join('cy', 'Cy', 'viewer')];
  await ada.call('create-task', { title: 'Pay by card' });

  /** Ada's agent, @coder. */
  async function hire() {
    const { id } = await tutti.call('create-api-key', { name: 'Coder', kind: 'agent', userId: 'ada' });
    return withInbox(await tutti.as({ keyId: id }));
  }

  /** Takes back a call, as its maker. */
  async function undone(who, name, args) {
    const { _meta } = await who.client.callTool({ name, arguments: args });
    await tutti.settle();
    return who.call('revert', { traceIds: [_meta['tutti/traceId']] });
  }
  /** A change of rights ends a connection, so its person comes in again. */
  async function limit(userId, projects) {
    await tutti.call('update-person', { userId, projects });
    return withInbox(await tutti.as(userId));
  }
  return { join, limit, tutti, owner: withInbox(tutti), ada, bo, cy, hire, undone };
}
