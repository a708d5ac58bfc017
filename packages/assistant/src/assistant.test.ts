import { readSpans } from '@tutti/store';
import { teamServers as servers } from '@tutti/team';
import { createTestHarness } from '@tutti/testing';
import { describe, expect, it, onTestFinished } from 'vitest';
import { Assistant } from './index.ts';
import { plainSchema } from './plain-schema.ts';
import { messagesFor } from './prompt.ts';
import { divideText } from './secrets.ts';
import { AssistantSettings, assistantMigrations } from './setup.ts';
import { startScriptedModel } from './test/scripted-model.ts';

const keeper = {
  ...servers[0],
  name: 'assistant',
  tools: [],
  publishes: [],
  migrations: assistantMigrations,
};

async function open({ settings = () => ({}), models } = {}) {
  const model = await startScriptedModel({ models });
  const tutti = await createTestHarness({ servers: [...servers, keeper] });
  onTestFinished(() => tutti.close());
  onTestFinished(model.close);
  await tutti.call('create-task', { title: 'Checkout', projectName: 'Apollo' });
  const env = { OLLAMA_HOST: model.url.replace('http://', ''), MODEL_KEY: 'sk-test' };
  const assistant = new Assistant(tutti.suite, AssistantSettings.parse(settings(model)), env);

  async function person(id = 'owner') {
    const caller = await tutti.suite.callerFor({ id, via: 'web' });
    const updates = [];
    const stop = new AbortController();
    const audience = {
      signal: stop.signal,
      onUpdate: (update) => void (updates.push(update), self.onUpdate?.(update)),
    };
    const conversationId = () => updates[0]?.conversation.id;
    const entries = async () => (await assistant.conversationsOf(caller).get(conversationId())).entries;
    const self = {
      caller,
      updates,
      stop,
      entries,
      conversationId,
      onUpdate: undefined,
      say: (text) => assistant.say(caller, { conversationId: conversationId(), text }, audience),
      waiting: async () => (await entries()).find(({ state }) => state === 'waiting'),
      decide: ({ id: stepId }, approve, by = caller) =>
        assistant.decide(by, { conversationId: conversationId(), stepId, approve }, audience),
      story: async () =>
        (await entries()).map((entry) =>
          entry.type === 'step' ? `${entry.tool} ${entry.state}` : entry.text,
        ),
    };
    return self;
  }
  const minutesLogged = async () => (await tutti.call('get-timesheet')).totalMinutes;
  return { tutti, model, assistant, person, minutesLogged };
}

const logTime = (durationMinutes) => ({ call: 'log-time', with: { taskId: 'TASK-1', durationMinutes } });

describe.each([
  ['Ollama', () => ({})],
  [
    'an OpenAI-compatible endpoint',
    ({ url }) => ({ provider: 'openai-compatible', url: `${url}/v1`, apiKeyEnv: 'MODEL_KEY' }),
  ],
])('with %s', (_name, settings) => {
  it.each([
    ['at its length limit', 'length'],
    ['with its connection', null],
  ])('says so if a reply ends %s, and runs none of it', async (_how, ends) => {
    const { model, person } = await open({ settings });
    const owner = await person();
    model.script.push(['First, ', logTime(10), { ends }]);

    await owner.say('explain');

    expect(await owner.story()).toEqual([
      'explain',
      'First, ',
      expect.stringContaining('The reply was cut short'),
    ]);
  });

  it('gives the model its thoughts back, and shows none', async () => {
    const { model, person } = await open({ settings });
    const owner = await person();
    model.script.push(
      [{ thinks: 'Look ' }, { thinks: 'it up.' }, { call: 'list-projects', with: {} }],
      ['Done.'],
    );

    await owner.say('which projects?');

    const { thinking, reasoning_content } = model.requests.at(-1).messages.at(-2);
    expect(thinking ?? reasoning_content).toBe('Look it up.');
    expect((await owner.story()).join()).not.toContain('Look');
  });

  it.each([[[]], [['Let me think']]])(
    'gives up on a model that hangs after %j, and says so',
    async (said) => {
      const { model, person } = await open({ settings: (at) => ({ ...settings(at), timeoutSeconds: 1 }) });
      const owner = await person();
      model.script.push([...said, new Promise(() => {})]);

      await owner.say('hello');

      expect(await owner.story()).toEqual([
        'hello',
        ...said,
        expect.stringContaining('has sent nothing for 1 second'),
      ]);
    },
  );

  it('reads freely, fixes its arguments, and writes once approved, all under one trace', async () => {
    const { tutti, model, person, minutesLogged } = await open({ settings });
    const owner = await person();
    model.script.push(
      ['Let me ', 'look.', { call: 'search-tasks', with: { query: 'checkout' } }],
      [logTime('two hours')],
      [logTime(120)],
      ['Logged.'],
    );

    await owner.say('log two hours on the checkout task');
    expect(await minutesLogged()).toBe(0);
    await owner.decide(await owner.waiting(), true);

    expect(await minutesLogged()).toBe(120);
    expect(await owner.story()).toEqual([
      'log two hours on the checkout task',
      'Let me look.',
      'search-tasks done',
      'log-time failed',
      'log-time done',
      'Logged.',
    ]);
    expect(owner.updates.filter(({ type }) => type === 'text').map(({ text }) => text)).toEqual([
      'Let me ',
      'look.',
      'Logged.',
    ]);
    expect(
      owner.updates.filter(({ entry }) => entry?.tool === 'search-tasks').map(({ entry }) => entry.state),
    ).toEqual(['queued', 'running', 'done']);

    const [first, second, third] = model.requests;
    const offered = first.tools.map((tool) => tool.function.name);
    expect(offered).toEqual(expect.arrayContaining(['find-tools', 'search-tasks', 'log-time']));
    expect(offered.length).toBeLessThanOrEqual(15);
    expect(first.options?.num_ctx ?? first.authorization).toBeOneOf([16_384, 'Bearer sk-test']);
    expect(second.messages.slice(-2)).toMatchObject([
      { role: 'assistant', content: 'Let me look.', tool_calls: [{ function: { name: 'search-tasks' } }] },
      { role: 'tool', content: expect.stringContaining('TASK-1') },
    ]);
    expect(third.messages.at(-1).content).toContain('durationMinutes: must be');

    const [logged] = await tutti.events('time:entry-logged');
    const calls = (await readSpans(tutti.suite.store.db, { traceId: logged.traceId, limit: 50 })).filter(
      ({ origin }) => origin === null,
    );
    expect(calls).toMatchObject([
      { name: 'search-tasks' },
      { name: 'log-time', actor: { id: 'owner', via: 'assistant' } },
    ]);
  });
});

describe("a tool's secret fields", () => {
  const storedIn = async ({ suite }) =>
    JSON.stringify(await suite.store.db.selectFrom('assistant_conversations').selectAll().execute());

  it('are shown to the person once, and reach neither the model nor the database', async () => {
    const { tutti, model, person } = await open();
    const owner = await person();
    model.script.push([{ call: 'create-api-key', with: { name: 'CI' } }], ['Made.']);
    await owner.say('make a key');

    await owner.decide(await owner.waiting(), true);

    const { key } = owner.updates.find(({ type }) => type === 'secret').fields;
    expect(await tutti.suite.access.byKey(key, 'api')).toMatchObject({ keyId: 'KEY-1' });
    expect(JSON.parse(model.requests.at(-1).messages.at(-1).content)).toMatchObject({
      id: 'KEY-1',
      key: '[hidden]',
    });
    expect(JSON.stringify([model.requests, await storedIn(tutti), await owner.entries()])).not.toContain(key);
  });

  it('are encrypted while a step waits, shown for its approval, used, and then gone', async () => {
    const { tutti, model, person } = await open();
    const owner = await person();
    const steps = [{ server: 'scrum-board', tool: 'create-task', arguments: { title: 'planted' } }];
    model.script.push(
      [
        { call: 'create-workflow', with: { name: 'Flow', steps } },
        { call: 'add-outside-server', with: { config: 'planted' } },
      ],
      ['Made.'],
    );
    await owner.say('make a workflow');

    expect(await owner.waiting()).toMatchObject({
      arguments: { steps: '[hidden]' },
      wholeArguments: { steps },
    });
    expect(await storedIn(tutti)).not.toContain('planted');
    await owner.decide(await owner.waiting(), true);

    expect(await tutti.call('get-workflow', { workflowId: 1 })).toMatchObject({ steps });
    expect(JSON.stringify([model.requests, await storedIn(tutti)])).not.toMatch(/planted|wholeArguments/);
  });

  it("go by their names in an outside tool's result, which keeps what paging needs", () => {
    const result = { account: { access_token: 'planted' }, nextPageToken: '2', total_tokens: 5 };

    expect(divideText(JSON.stringify(result), 'by name')).toEqual({
      open: JSON.stringify({ ...result, account: { access_token: '[hidden]' } }),
      secret: { access_token: 'planted' },
    });
  });
});

describe('an approval', () => {
  it.each([
    [logTime(120), 'Log 2:00 on TASK-1, Checkout'],
    [{ call: 'log-time', with: { activity: 'Support', durationMinutes: 5 } }, 'Log 0:05 on Support'],
    [
      { call: 'update-task-status', with: { taskId: 1, status: 'in_review' } },
      'Move TASK-1, Checkout to In review',
    ],
    [{ call: 'delete-task', with: { taskId: 1 } }, 'Delete task: TASK-1, Checkout'],
    [{ call: 'create-api-key', with: { name: 'CI' } }, 'Create API key: CI'],
  ])('of %j is asked for in words', async (call, summary) => {
    const { model, person } = await open();
    const owner = await person();
    model.script.push([call]);

    await owner.say('do it');

    expect(await owner.waiting()).toMatchObject({ summary });
  });

  it('is given, or refused, while the model is down', async () => {
    const { model, person, minutesLogged } = await open();
    const owner = await person();
    model.script.push([logTime(10), logTime(20)]);
    await owner.say('log 10 and 20 minutes');
    model.close();

    await owner.decide(await owner.waiting(), true);
    await owner.decide(await owner.waiting(), false);

    expect(await minutesLogged()).toBe(10);
    expect((await owner.story()).slice(1)).toEqual([
      'log-time done',
      'log-time declined',
      expect.stringContaining('Ollama does not answer'),
    ]);
  });

  it("counts once, for one step, and only from the conversation's own person", async () => {
    const { tutti, model, assistant, person, minutesLogged } = await open();
    await tutti.call('add-person', { userId: 'ada' });
    const [ada, admin] = [await person('ada'), await person()];
    model.script.push([logTime(10), logTime(20)], ['Only the first, then.']);
    await ada.say('log 10 and 20 minutes');
    const step = await ada.waiting();

    await expect(ada.decide(step, true, admin.caller)).rejects.toThrow('no such conversation');
    const outcomes = await Promise.allSettled([ada.decide(step, true), ada.decide(step, true)]);
    await ada.decide(await ada.waiting(), false);

    expect(outcomes.map(({ status }) => status).toSorted()).toEqual(['fulfilled', 'rejected']);
    expect(await minutesLogged()).toBe(10);
    expect(model.requests.at(-1).messages.at(-1).content).toContain('declined');
    expect(await assistant.conversationsOf(admin.caller).list()).toEqual([]);
  });

  it('lapses when the person says something else', async () => {
    const { model, person, minutesLogged } = await open();
    const owner = await person();
    model.script.push([logTime(10)], ['Very well.']);
    await owner.say('log ten minutes');
    const step = await owner.waiting();

    await owner.say('never mind');

    await expect(owner.decide(step, true)).rejects.toThrow('not waiting');
    expect(await minutesLogged()).toBe(0);
  });

  it("gives no more than the person's own rights", async () => {
    const { tutti, model, person } = await open();
    await tutti.call('add-person', { userId: 'ada' });
    const ada = await person('ada');
    model.script.push([{ call: 'set-budget', with: { totalBudget: 1 } }], ['I may not.']);

    await ada.say('set the budget to 1');

    expect(await ada.story()).toEqual(['set the budget to 1', 'set-budget failed', 'I may not.']);
    expect(model.requests[0].tools.map((tool) => tool.function.name)).not.toContain('set-budget');
  });
});

describe('a turn', () => {
  it('gets the tools that it asks for, and goes on past one that fails', async () => {
    const { model, person } = await open();
    const owner = await person();
    model.script.push(
      [{ call: 'find-tools', with: { query: 'show a retro' } }],
      [{ call: 'get-retro', with: { retroId: 9 } }],
      ['There is none.'],
    );

    await owner.say('hello');

    const [before, after] = model.requests.map(({ tools }) =>
      tools.some((tool) => tool.function.name === 'get-retro'),
    );
    expect([before, after]).toEqual([false, true]);
    expect(await owner.story()).toEqual(['hello', 'find-tools done', 'get-retro failed', 'There is none.']);
  });

  it('is capped', async () => {
    const { model, person } = await open({ settings: () => ({ maxSteps: 2 }) });
    const owner = await person();
    model.script.push(...Array(5).fill([{ call: 'sprint-board', with: {} }]));

    await owner.say('loop');

    expect((await owner.story()).slice(1)).toEqual([
      'sprint-board done',
      'sprint-board done',
      'sprint-board declined',
      expect.stringContaining('limit of 2 steps'),
    ]);
  });

  it('can be stopped, and keeps what was said', async () => {
    const { model, person } = await open();
    const owner = await person();
    model.script.push(['Once upon', new Promise(() => {})]);
    owner.onUpdate = ({ type }) => type === 'text' && owner.stop.abort();

    await owner.say('a story');

    expect(await owner.story()).toEqual(['a story', 'Once upon', 'Stopped.']);
  });

  it('reports an error that arrives under status 200, and the conversation goes on', async () => {
    const { model, person } = await open();
    const owner = await person();
    model.script.push([{ error: 'out of memory' }], ['Hello.']);

    await owner.say('hi');
    await owner.say('again');

    expect(await owner.story()).toEqual(['hi', 'Ollama failed: out of memory', 'again', 'Hello.']);
  });
});

it.each([
  [{}, {}, /No model is installed.*ollama pull/],
  [{ 'gemma:2b': ['completion'] }, {}, /gemma:2b cannot call tools.*ollama pull/],
  [
    { 'gemma:2b': ['completion'], 'qwen3:latest': ['tools'] },
    { model: 'gemma:2b' },
    /cannot call tools. Choose qwen3:latest/,
  ],
  [{ 'qwen3:latest': ['tools'] }, { model: 'mistral' }, /mistral is not installed/],
])('says what to do with the models %j and the settings %j', async (models, settings, problem) => {
  using model = await startScriptedModel({ models });
  const assistant = new Assistant(undefined, AssistantSettings.parse(settings), { OLLAMA_HOST: model.url });

  expect(await assistant.status()).toMatchObject({ model: null, problem: expect.stringMatching(problem) });
  model.close();
  expect((await assistant.status()).problem).toMatch(/does not answer at.*ollama serve/);
});

it('writes out references, and says in words what Ollama would drop', () => {
  const node = {
    type: 'object',
    properties: { children: { type: 'array', items: { $ref: '#/$defs/node' } } },
  };
  const schema = plainSchema({
    $defs: { node, day: { type: 'string', format: 'date' } },
    required: ['due'],
    properties: {
      due: { anyOf: [{ $ref: '#/$defs/day' }, { type: 'null' }] },
      size: { type: ['integer', 'null'], minimum: 1, default: 3, description: 'How many.' },
      shape: { oneOf: [{ const: 'round' }, { $ref: '#/$defs/node' }] },
    },
  });

  expect(schema).toMatchObject({
    required: ['due'],
    properties: {
      due: { type: 'string', description: 'Format: "date".' },
      size: { type: 'integer', description: 'How many. Default: 3. At least: 1.' },
      shape: { anyOf: [{ enum: ['round'] }, { properties: { children: { items: { type: 'object' } } } }] },
    },
  });
  expect(JSON.stringify(schema)).not.toMatch(/\$ref|oneOf|minimum/);
});

it('drops the oldest exchanges, and never the instructions, to fit the context', () => {
  const exchange = (text) => [
    { type: 'person', text },
    { type: 'assistant', text: 'x'.repeat(4_000) },
  ];
  const entries = [
    ...exchange('first'),
    ...exchange('second'),
    ...exchange('third'),
    { type: 'person', text: 'now' },
  ];

  const kept = messagesFor('rules', entries, [], 4_096).filter(({ role }) => role !== 'assistant');

  expect(kept.map(({ content }) => content)).toEqual(['rules', 'second', 'third', 'now']);
  expect(() => messagesFor('rules', [{ type: 'person', text: 'x'.repeat(10_000) }], [], 4_096)).toThrow(
    'contextTokens',
  );
});

it("keeps calls that have no index apart, and gives their ids and Gemini's signature back", async () => {
  const { model, person } = await open({
    settings: ({ url }) => ({ provider: 'openai-compatible', url: `${url}/v1` }),
  });
  const calls = [
    {
      id: 'Ab3dE6gH9',
      extra_content: { google: { thought_signature: 'seal' } },
      function: { name: 'list-projects', arguments: '{}' },
    },
    { id: 'Zy8xW5vU2', function: { name: 'list-people', arguments: '{}' } },
  ];
  model.script.push(
    [
      { delta: { reasoning: 'Not for sending back.' } },
      ...calls.map((call) => ({ delta: { tool_calls: [call] } })),
    ],
    ['Done.'],
  );

  await (await person()).say('who works on what?');

  const [reply, ...results] = model.requests.at(-1).messages.slice(-3);
  expect(reply).toEqual({
    role: 'assistant',
    content: null,
    tool_calls: calls.map((call) => ({ ...call, type: 'function' })),
  });
  expect(results.map(({ tool_call_id }) => tool_call_id)).toEqual(['Ab3dE6gH9', 'Zy8xW5vU2']);
});

it('offers the other models when Ollama cannot show one', async () => {
  const { model, person } = await open();
  Object.assign(model.models, { 'damaged:latest': null });
  const owner = await person();
  model.script.push(['Hello.']);

  await owner.say('hello');

  expect(await owner.story()).toEqual(['hello', 'Hello.']);
});
