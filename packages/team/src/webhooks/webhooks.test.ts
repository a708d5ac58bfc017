import { createTestHarness, startReceiver } from '@tutti/testing';
import { Webhook } from 'standardwebhooks';
import { expect, it, onTestFinished } from 'vitest';
import { teamServers } from '../index.ts';

async function start() {
  const receiver = await startReceiver();
  // A signature is checked against the real time.
  const tutti = await createTestHarness({ servers: teamServers, now: new Date().toISOString() });
  onTestFinished(async () => {
    await tutti.close();
    receiver[Symbol.dispose]();
  });
  const url = `${receiver.url}/T0/s3cr3t`;
  await tutti.call('create-project', { name: 'Apollo' });
  const call = async (tool, args) => {
    const answer = await tutti.call(tool, args);
    await tutti.settle();
    return answer;
  };
  return {
    tutti,
    receiver,
    call,
    hook: (args) => call('create-webhook', { url, pattern: 'scrum:story-*', ...args }),
    story: (title, projectName = 'Apollo') => call('create-story', { title, projectName }),
    status: async () => (await tutti.call('list-webhooks')).webhooks[0],
  };
}

it('sends later events that match, signed, and keeps the URL and the secret out of what is stored', async () => {
  const { tutti, receiver, hook, story, call } = await start();
  await story('Too early');
  const { secret } = await hook();
  await story('Pay by card');
  await call('create-project', { name: 'Gemini' });

  expect(receiver.got).toHaveLength(1);
  const [{ body, headers }] = receiver.got;
  expect(new Webhook(secret).verify(body, headers)).toMatchObject({
    type: 'scrum:story-created',
    data: { title: 'Pay by card' },
    actor: { id: 'owner' },
  });
  for (const table of ['webhooks', 'events', 'spans']) {
    const stored = JSON.stringify(await tutti.suite.store.db.selectFrom(table).selectAll().execute());
    expect(stored).not.toMatch(/s3cr3t|whsec_/);
  }
});

it('shows a receiver only its projects, and amounts only if it is an admin', async () => {
  const { receiver, hook, call } = await start();
  await call('create-project', { name: 'Gemini' });
  await hook({ pattern: 'economics:budget-set', projects: ['Apollo'] });
  await call('set-budget', { projectName: 'Gemini', totalBudget: 7777 });
  await call('set-budget', { projectName: 'Apollo', totalBudget: 7777 });
  expect(receiver.got).toHaveLength(1);
  expect(JSON.stringify(receiver.got[0].json.data)).not.toContain('7777');

  await call('update-webhook', { webhookId: 'HOOK-1', role: 'admin' });
  await call('set-budget', { projectName: 'Apollo', totalBudget: 8888 });
  expect(receiver.got[1].json.data).toMatchObject({ after: { totalBudget: 8888 } });
});

it('tells Slack of a call in one sentence, in which a title stays text', async () => {
  const { receiver, hook, story, call } = await start();
  const { id: storyId } = await story('<!channel> & *all*');
  for (const title of ['One', 'Two']) await call('create-task', { storyId, title });
  await hook({ format: 'slack', pattern: 'scrum:*' });
  await call('update-story', { storyId, storyPoints: 3 });
  await call('delete-story', { storyId });

  expect(receiver.got).toHaveLength(2);
  const { text, blocks } = receiver.got[0].json;
  expect(text).toBe('Owner updated the story &lt;!channel&gt; &amp; *all* · Apollo');
  expect(blocks[0].elements[0].elements[1]).toEqual({
    type: 'link',
    text: '<!channel> & *all*',
    url: expect.stringMatching(/^https:\/\/tutti.example.com\/backlog\?project=.+&story=STORY-1$/),
  });
});

it('shows a failure, repeats under one id, gives up without a loop, and sends it all on a retry', async () => {
  const { tutti, receiver, hook, story, call, status } = await start();
  await hook({ pattern: '*' });
  Object.assign(receiver, { status: 302, answer: 'no_service' });
  await story('Pay by card');
  expect(await status()).toMatchObject({ error: 'The receiver answered 302: no_service', waiting: 1 });

  for (let hours = 0; hours < 10; hours++) {
    tutti.clock.advance({ hours: 1 });
    await tutti.settle();
  }
  expect(await status()).toMatchObject({ waiting: 0, givenUp: 1 });
  expect(receiver.got).toHaveLength(8);

  receiver.status = 204;
  await call('retry-webhook', { webhookId: 'HOOK-1' });
  expect(await status()).toMatchObject({ error: null, failingSince: null, waiting: 0, givenUp: 0 });
  expect(new Set(receiver.got.map(({ headers }) => headers['webhook-id'])).size).toBe(1);
  expect((await tutti.events('webhook:{failing,recovered}')).map(({ name }) => name)).toEqual([
    'webhook:failing',
    'webhook:recovered',
  ]);
});

it('turns itself off for a receiver that is gone, and sends nothing of the time between', async () => {
  const { receiver, hook, story, call, status } = await start();
  await hook();
  receiver.status = 410;
  await call('test-webhook', { webhookId: 'HOOK-1' });
  expect(await status()).toMatchObject({ enabled: false, waiting: 0 });

  receiver.status = 200;
  await story('While it was off');
  await call('update-webhook', { webhookId: 'HOOK-1', enabled: true });
  await story('Afterwards');
  expect(receiver.got.map(({ json }) => json.data.title ?? json.type)).toEqual([
    'webhook:test',
    'Afterwards',
  ]);
});

it('comes back with its secret when its deletion is undone', async () => {
  const { tutti, receiver, hook, story, call } = await start();
  const { secret } = await hook();
  await call('delete-webhook', { webhookId: 'HOOK-1' });
  const [{ traceId }] = await tutti.events('webhook:deleted');
  await call('revert', { traceIds: [traceId] });
  await story('Pay by card');

  const [{ body, headers }] = receiver.got;
  expect(new Webhook(secret).verify(body, headers)).toMatchObject({ type: 'scrum:story-created' });
});

it('refuses a pattern that matches nothing, and a URL that it cannot use', async () => {
  const { tutti } = await start();
  const refusal = (args) =>
    tutti.refusal('create-webhook', { url: 'https://example.com', pattern: '*', ...args });

  expect(await refusal({ pattern: 'scrum.*' })).toContain('matches no event');
  expect(await refusal({ url: 'example.com' })).toContain('begins with https://');
  expect(await refusal({ url: 'https://a:b@example.com' })).toContain('user name or password');
});
