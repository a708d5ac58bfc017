import { ResourceUpdatedNotificationSchema } from '@modelcontextprotocol/sdk/types.js';
import { afterAll, beforeAll, expect, it, vi } from 'vitest';
import { connect, DOORS } from './mcp-clients.ts';
import { startTutti } from './tutti-process.ts';

const BACKLOG = 'tutti://projects/PROJECT-1/backlog';

let tutti;
beforeAll(async () => {
  tutti = await startTutti();
  await tutti.call('project-economics', 'set-budget', { projectName: 'Apollo', totalBudget: 1_000 });
});
afterAll(() => tutti.stop());

it('offers the board, the backlog and the budget of each project', async () => {
  const client = await connect(tutti, 'http-2026', { endpoint: 'team' });

  const { resources } = await client.listResources();
  const { contents } = await client.readResource({ uri: resources[2].uri });

  expect(resources.map(({ name }) => name)).toEqual([
    'Apollo board',
    'Apollo backlog',
    'Apollo budget',
    'Your inbox',
  ]);
  expect(JSON.parse(contents[0].text)).toMatchObject({ totalBudget: 1_000 });
  await expect(client.readResource({ uri: 'tutti://projects/PROJECT-9/board' })).rejects.toThrow('PROJECT-9');
});

it.each(Object.keys(DOORS))(
  'tells a client over %s of changes to what it watches, and to no more',
  async (door) => {
    const client = await connect(tutti, door, { endpoint: 'team' });
    const heard = new Set();
    const hear = ({ params }) => void heard.add(params.uri);
    if (door.endsWith('2026')) {
      client.setNotificationHandler('notifications/resources/updated', hear);
      await client.listen({ resourceSubscriptions: [BACKLOG] });
    } else {
      client.setNotificationHandler(ResourceUpdatedNotificationSchema, hear);
      await client.subscribeResource({ uri: BACKLOG });
    }

    await tutti.call('project-economics', 'log-cost', { category: 'Licences', amount: 1 });
    await tutti.call('scrum-board', 'create-story', { title: `Seen over ${door}` });

    await vi.waitFor(() => expect([...heard]).toEqual([BACKLOG]), 15_000);
    expect((await client.readResource({ uri: BACKLOG })).contents[0].text).toContain(`Seen over ${door}`);
  },
);

it('offers prompts for planning, standup and retro, with the data apart from the instructions', async () => {
  await tutti.call('retrospective-manager', 'create-retro', { format: '4ls', title: 'Our first retro' });
  await tutti.call('scrum-board', 'create-task', { title: 'Write the guide', status: 'in_progress' });
  const client = await connect(tutti, 'http-2025', { endpoint: 'team' });
  const texts = async (name) =>
    (await client.getPrompt({ name })).messages.map(({ content }) => content.text);

  expect((await client.listPrompts()).prompts.map(({ name }) => name)).toEqual([
    'plan-sprint',
    'run-retro',
    'daily-standup',
  ]);
  for (const [name, fact] of [
    ['plan-sprint', 'Write the guide'],
    ['run-retro', 'Our first retro'],
    ['daily-standup', 'Continue TASK-1'],
  ]) {
    expect(await texts(name)).toEqual([expect.not.stringContaining(fact), expect.stringContaining(fact)]);
  }
  await expect(
    client.getPrompt({ name: 'plan-sprint', arguments: { projectName: 'Apolo' } }),
  ).rejects.toThrow('Did you mean Apollo?');
});

it.each(Object.keys(DOORS))(
  'refuses over %s to watch what does not exist, or may not be seen',
  async (door) => {
    const name = `Zeus ${door}`;
    await tutti.call('workspace', 'create-project', { name });
    const { key } = await tutti.call('workspace', 'create-api-key', { name, projects: [name] });
    const limited = { ...tutti, token: key, env: { TUTTI_API_KEY: key } };
    const client = await connect(limited, door, { endpoint: 'team' });
    const watch = (uri) =>
      door.endsWith('2026')
        ? client.listen({ resourceSubscriptions: [uri] })
        : client.subscribeResource({ uri });

    for (const uri of [BACKLOG, 'tutti://projects/PROJECT-99/board', 'tutti://nothing', 'other://thing'])
      await expect(watch(uri)).rejects.toThrow(uri);
    await expect(watch('tutti://inbox')).resolves.toBeDefined();
  },
);

it.each(['http-2026', 'stdio-2025'])('tells an agent over %s of its own inbox', async (door) => {
  const { key, handle } = await tutti.call('workspace', 'create-api-key', { name: door, kind: 'agent' });
  const client = await connect({ ...tutti, token: key, env: { TUTTI_API_KEY: key } }, door, {
    endpoint: 'agent',
  });
  const heard = vi.fn();
  const uri = 'tutti://inbox';
  if (door.endsWith('2026')) {
    client.setNotificationHandler('notifications/resources/updated', heard);
    await client.listen({ resourceSubscriptions: [uri] });
  } else {
    client.setNotificationHandler(ResourceUpdatedNotificationSchema, heard);
    await client.subscribeResource({ uri });
  }

  const task = { title: 'Write the tests', agent: handle, projectName: 'Apollo' };
  const { id } = await tutti.call('scrum-board', 'create-task', task);

  await vi.waitFor(() => expect(heard).toHaveBeenCalled(), 15_000);
  const { items } = JSON.parse((await client.readResource({ uri })).contents[0].text);
  expect(items).toMatchObject([{ kind: 'assignment', about: id, read: false }]);
  const marked = await client.callTool({ name: 'mark-read', arguments: { all: true } });
  expect(marked.structuredContent).toEqual({ itemIds: [items[0].id] });
});
