import { AIMessage } from '@langchain/core/messages';
import { END, MessagesAnnotation, START, StateGraph } from '@langchain/langgraph';
import { ToolNode } from '@langchain/langgraph/prebuilt';
import { MultiServerMCPClient } from '@langchain/mcp-adapters';
import * as older from '@modelcontextprotocol/sdk/types.js';
import { createTestFolder } from '@tutti/testing';
import { afterAll, beforeAll, describe, expect, it, onTestFinished, vi } from 'vitest';
import { connect } from './mcp-clients.ts';
import { peers, startGateway } from './peers/index.ts';

let tutti;
let notes;
beforeAll(async () => {
  notes = await createTestFolder({ 'plan.txt': 'Ship the gateway' });
  tutti = await startGateway({
    mcpServers: { everything: peers.everything, files: peers.filesystem(notes.path), modern: peers.modern },
    servers: { toy: { ...peers.toy, type: 'stdio', timeoutMs: 1_500 } },
    groups: { mixed: ['scrum-board', 'everything', 'toy'] },
  });
});
afterAll(() => Promise.all([tutti.stop(), notes[Symbol.asyncDispose]()]));

const open = (endpoint, door = 'http-2026', options = {}) => connect(tutti, door, { endpoint, ...options });
const textOf = ({ content }) => content.map(({ text }) => text).join('\n');
const eventually = (check) => vi.waitFor(check, 15_000);

describe('an outside server at its own endpoint', () => {
  it('keeps titles, output schemas, and a result that is only structured', async () => {
    const client = await open('toy', 'http-2025');

    const { tools } = await client.listTools();
    const result = await client.callTool({ name: 'work', arguments: { steps: 0 } });

    expect(tools[1]).toEqual({
      name: 'work',
      title: 'The work tool',
      inputSchema: { type: 'object' },
      outputSchema: { type: 'object' },
    });
    expect(result).toMatchObject({ structuredContent: { steps: 0 }, content: [] });
    await expect(client.callTool({ name: 'refuse' })).rejects.toMatchObject({
      code: -32050,
      data: { retry: false },
    });
    expect(await client.listPrompts()).toEqual({ prompts: [] });
  });

  it.each(['http-2026', 'sse-2024'])(
    'passes on images, resources, prompts and completion over %s',
    async (door) => {
      const client = await open('everything', door);

      const image = await client.callTool({ name: 'get-tiny-image' });
      const [resource] = (await client.listResources()).resources;
      const prompt = await client.getPrompt({ name: 'args-prompt', arguments: { city: 'Lisbon' } });
      const ref = { type: 'ref/prompt', name: 'completable-prompt' };
      const { completion } = await client.complete({ ref, argument: { name: 'department', value: 'Eng' } });

      expect(image.content).toContainEqual(expect.objectContaining({ type: 'image', mimeType: 'image/png' }));
      expect((await client.readResource({ uri: resource.uri })).contents[0].uri).toBe(resource.uri);
      expect((await client.listResourceTemplates()).resourceTemplates).not.toEqual([]);
      expect(prompt.messages[0].content.text).toContain('Lisbon');
      expect(completion.values).toEqual(['Engineering']);
    },
  );

  it('tells a subscriber, and no one else, of a changed resource', async () => {
    const [watcher, other] = [await open('everything', 'http-2025'), await open('everything', 'http-2025')];
    const [heard, overheard] = [vi.fn(), vi.fn()];
    watcher.setNotificationHandler(older.ResourceUpdatedNotificationSchema, heard);
    other.setNotificationHandler(older.ResourceUpdatedNotificationSchema, overheard);

    await expect(watcher.subscribeResource({ uri: 'demo://nothing' })).rejects.toThrow('demo://nothing');
    await watcher.subscribeResource({ uri: 'demo://resource/dynamic/text/1' });
    await other.callTool({ name: 'toggle-subscriber-updates' });

    await eventually(() => expect(heard).toHaveBeenCalled());
    await other.callTool({ name: 'toggle-subscriber-updates' });
    expect(overheard).not.toHaveBeenCalled();
  });
});

describe('a long call', () => {
  it('outlives its time limit while it reports progress, and each caller hears only its own', async () => {
    const run = async (door, steps) => {
      const heard = [];
      const client = await open('toy', door);
      const call = { name: 'work', arguments: { steps, stepMs: 300 } };
      const options = { onprogress: ({ total }) => heard.push(total) };
      await (door.endsWith('2026')
        ? client.callTool(call, options)
        : client.callTool(call, undefined, options));
      return new Set(heard);
    };

    expect(await Promise.all([run('http-2026', 7), run('http-2025', 8)])).toEqual([
      new Set([7]),
      new Set([8]),
    ]);
  });

  it('is cancelled at the server when it stays silent, or when its caller gives up', async () => {
    const cancellations = async () =>
      (await tutti.outputOf('toy')).filter((line) => line === 'work was cancelled');
    await expect(tutti.call('toy', 'work', { steps: 1, stepMs: 60_000 })).rejects.toThrow(
      'no progress for 1.5 s',
    );
    await eventually(async () => expect(await cancellations()).toHaveLength(1));

    const giveUp = new AbortController();
    const options = { signal: giveUp.signal, onprogress: () => giveUp.abort() };
    const call = (await open('toy')).callTool(
      { name: 'work', arguments: { steps: 1_000, stepMs: 100 } },
      options,
    );

    await expect(call).rejects.toThrow(/abort/i);
    await eventually(async () => expect(await cancellations()).toHaveLength(2));
  });
});

describe('what a server sends unasked', () => {
  /** A client that answers every question with its own name, once all the others have been asked too. */
  async function answerer(endpoint, door, name, allAsked) {
    const client = await open(endpoint, door, {
      name: 'lookalike',
      capabilities: { elicitation: {}, sampling: {} },
    });
    const isNew = door.endsWith('2026');
    client.setRequestHandler(isNew ? 'elicitation/create' : older.ElicitRequestSchema, async () => {
      await allAsked();
      return { action: 'accept', content: { name } };
    });
    client.setRequestHandler(
      isNew ? 'sampling/createMessage' : older.CreateMessageRequestSchema,
      async () => ({
        model: 'test',
        role: 'assistant',
        content: { type: 'text', text: `sampled by ${name}` },
      }),
    );
    return client;
  }

  it('asks each of several callers their own question, in either revision', { timeout: 90_000 }, async () => {
    const doors = { Ada: 'http-2025', Grace: 'http-2026', Linus: 'http-2026' };
    let asked = 0;
    const allAsked = () => {
      asked++;
      return vi.waitFor(() => expect(asked).toBe(3), 60_000);
    };

    const conversations = Object.entries(doors).map(async ([name, door]) => {
      const client = await answerer('everything', door, name, allAsked);
      const elicited = await client.callTool({ name: 'trigger-elicitation-request' });
      const sampled = await client.callTool({
        name: 'trigger-sampling-request',
        arguments: { prompt: 'Hi' },
      });
      return [...new Set(`${textOf(elicited)}${textOf(sampled)}`.match(/Ada|Grace|Linus|sampled by/g))];
    });

    expect(await Promise.all(conversations)).toEqual(Object.keys(doors).map((name) => [name, 'sampled by']));
  });

  it.each(['http-2025', 'stdio-2026'])(
    'carries the question of a server that speaks only 2026-07-28 to %s',
    async (door) => {
      const client = await answerer('modern', door, 'Ada', () => {});

      expect(textOf(await client.callTool({ name: 'greet' }))).toBe('Hello, Ada');
    },
  );

  it('logs to the caller that it is about', async () => {
    const listen = async (text) => {
      const client = await open('toy', 'http-2025');
      const heard = [];
      client.setNotificationHandler(
        older.LoggingMessageNotificationSchema,
        ({ params }) => void heard.push(params.data),
      );
      await client.setLoggingLevel('info');
      await client.callTool({ name: 'say', arguments: { text } });
      return heard;
    };

    expect(await Promise.all([listen('mine'), listen('yours')])).toEqual([['mine'], ['yours']]);
  });
});

describe('in the suite', () => {
  it("a group names outside tools SERVER__TOOL, within Cursor's 60 characters", async () => {
    const client = await open('mixed');

    const names = (await client.listTools()).tools.map(({ name }) => name);
    const cut = names.find((name) => name.startsWith('toy__a_tool'));

    expect(names).toEqual(expect.arrayContaining(['create-task', 'everything__echo', 'toy__about']));
    expect(names.filter((name) => !/^[\w-]{1,59}$/.test(`tutti-mixed${name}`))).toEqual([]);
    expect((await client.callTool({ name: cut })).structuredContent).toEqual({ reached: true });
    expect((await client.getPrompt({ name: 'everything__simple-prompt' })).messages).toHaveLength(1);
    expect((await client.readResource({ uri: 'demo://resource/dynamic/text/2' })).contents).toHaveLength(1);
  });

  it('find-tools and call-tool reach them', async () => {
    const client = await open('');

    const found = await client.callTool({ name: 'find-tools', arguments: { query: 'read text file' } });
    const [{ server, name }] = found.structuredContent.tools;
    const read = await client.callTool({
      name: 'call-tool',
      arguments: { server, tool: name, arguments: { path: `${notes.path}/plan.txt` } },
    });

    expect([server, textOf(read)]).toEqual(['files', 'Ship the gateway']);
  });

  it('the API calls them, once for a key, and traces them without their secrets', async () => {
    const post = (tool, body, headers = {}) =>
      tutti.request(`/api/tools/${tool}`, { method: 'POST', body: JSON.stringify(body), headers });
    const args = { note: 'kept', login: { password: 'hunter2' } };

    const responses = await Promise.all(
      [1, 2].map(() => post('toy/about', args, { 'Idempotency-Key': 'k' })),
    );
    const [first, second] = await Promise.all(responses.map((response) => response.json()));
    const { spans } = await tutti.get(`/api/traces/${responses[0].headers.get('X-Trace-Id')}`);

    expect(second.calls).toBe(first.calls);
    expect(spans).toMatchObject([
      { server: 'toy', name: 'about', arguments: { note: 'kept', login: { password: '[hidden]' } } },
    ]);
    expect((await post('files/read_text_file', { path: '/' })).status).toBe(422);
    expect(await (await post('everything/ecko', {})).text()).toContain('Did you mean echo?');
    expect((await tutti.get('/api/servers')).servers).toContainEqual(
      expect.objectContaining({ name: 'files', status: 'running' }),
    );
  });

  it('a LangGraph graph uses two servers through Tutti', async () => {
    const through = (name) => ({
      url: `${tutti.url}/mcp/${name}`,
      headers: { Authorization: `Bearer ${tutti.token}` },
    });
    const client = new MultiServerMCPClient({
      mcpServers: { files: through('files'), board: through('scrum-board') },
      prefixToolNameWithServerName: false,
    });
    onTestFinished(() => client.close());
    const calling = (name, args) => ({
      messages: [new AIMessage({ content: '', tool_calls: [{ id: name, name, args }] })],
    });

    const graph = new StateGraph(MessagesAnnotation)
      .addNode('plan', ({ messages }) =>
        messages.length === 0
          ? calling('read_text_file', { path: `${notes.path}/plan.txt` })
          : calling('create-task', { title: /Ship[ \w]+/.exec(JSON.stringify(messages.at(-1).content))[0] }),
      )
      .addNode('tools', new ToolNode(await client.getTools()))
      .addEdge(START, 'plan')
      .addEdge('plan', 'tools')
      .addConditionalEdges('tools', ({ messages }) => (messages.length < 4 ? 'plan' : END));
    await graph.compile().invoke({ messages: [] });

    expect((await tutti.call('scrum-board', 'get-backlog')).tasks).toMatchObject([
      { title: 'Ship the gateway' },
    ]);
  });
});

it('journals the whole handshake of a 2026 server, each message once', async () => {
  await (await open('modern')).listTools();
  const log = { name: 'modern', includeMessages: true, limit: 400 };
  const { messages } = await tutti.call('gateway', 'get-outside-server-log', log);
  const first = messages.filter(({ connection }) => connection === 1).map(({ text }) => JSON.parse(text));

  expect(first.slice(0, 4)).toMatchObject([
    { method: 'initialize' },
    { error: { code: -32022 } },
    { method: 'server/discover' },
    { result: { supportedVersions: ['2026-07-28'] } },
  ]);
  expect(first.filter(({ method }) => method?.endsWith('/acknowledged'))).toHaveLength(1);
});

it('sets a log level once for requests that come together', async () => {
  const client = await open('toy', 'http-2025');
  await client.setLoggingLevel('emergency');
  await Promise.all([client.listTools(), client.listTools(), client.listTools()]);

  const log = { name: 'toy', includeMessages: true, limit: 400 };
  const { messages } = await tutti.call('gateway', 'get-outside-server-log', log);
  expect(messages.filter(({ text }) => text.includes('"level":"emergency"'))).toHaveLength(1);
});
