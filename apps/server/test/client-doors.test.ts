import { writeFile } from 'node:fs/promises';
import { join } from 'node:path';
import { gzipSync } from 'node:zlib';
import { BinaryWriter, WireType } from '@bufbuild/protobuf/wire';
import { afterAll, beforeAll, describe, expect, it } from 'vitest';
import { MARKER, placesOf } from './marker.ts';
import { connect, DOORS } from './mcp-clients.ts';
import { batchOf, ofClaudeCode, ofCodex, ofGemini, record } from './telemetry.ts';
import { runTutti, startTutti } from './tutti-process.ts';

const PROTOBUF = { 'Content-Type': 'application/x-protobuf' };

let tutti;
beforeAll(async () => {
  const prepare = (dataDir) => writeFile(join(dataDir, 'config.jsonc'), '{ "requestsPerMinute": 60 }');
  tutti = await startTutti({ prepare });
  await tutti.call('workspace', 'create-project', { name: 'Apollo' });
});
afterAll(() => tutti.stop());

async function hire(kind = 'agent') {
  const { id: keyId, key } = await tutti.call('workspace', 'create-api-key', {
    name: 'Coder',
    kind,
    role: 'member',
  });
  const post = (path, body, headers = {}) =>
    tutti.request(path, {
      method: 'POST',
      body: typeof body === 'string' || body instanceof Uint8Array ? body : JSON.stringify(body),
      headers: { Authorization: `Bearer ${key}`, 'Content-Type': 'application/json', ...headers },
    });
  return {
    keyId,
    key,
    post,
    logs: (body, headers = {}) => post('/otlp/v1/logs', body, headers),
    runs: async () => (await tutti.call('agent-runs', 'list-runs', { keyId })).runs,
    async hook(hook_event_name, more = {}, client = 'claude-code') {
      const response = await post(`/api/hooks/${client}`, {
        hook_event_name,
        session_id: 's',
        prompt: MARKER,
        ...more,
      });
      expect(response.status).toBe(200);
      return response.json();
    },
    async mcp(door, headers = {}) {
      const place = { ...tutti, token: key, headers, env: { TUTTI_API_KEY: key } };
      const client = await connect(place, door, { endpoint: 'agent' });
      const call = async (name, args = {}, _meta = {}) => {
        const { isError, content, structuredContent } = await client.callTool({
          name,
          arguments: args,
          _meta,
        });
        if (isError) throw new Error(content[0].text);
        return structuredContent;
      };
      return { client, call, runBy: async (_meta = {}) => (await call('who-am-i', {}, _meta)).run.runId };
    },
  };
}

const spansOf = async (tool) => (await tutti.get(`/api/traces?tool=${tool}&limit=1000`)).traces.length;

/** One record of Claude Code's, with an integer, a double and texts. The real Codex checks the rest. */
function inProtobuf({ attributes }) {
  const { LengthDelimited: nested, Varint, Bit64 } = WireType;
  const writer = new BinaryWriter().tag(1, nested).fork().tag(2, nested).fork().tag(2, nested).fork();
  for (const { key, value } of attributes) {
    writer.tag(6, nested).fork().tag(1, nested).string(key).tag(2, nested).fork();
    if ('stringValue' in value) writer.tag(1, nested).string(value.stringValue);
    else if ('intValue' in value) writer.tag(3, Varint).int64(value.intValue);
    else writer.tag(4, Bit64).double(value.doubleValue);
    writer.join().join();
  }
  return writer.join().join().join().finish();
}

describe('telemetry', () => {
  it.each([
    ['Claude Code', (at) => ofClaudeCode('s', at), 0.008, 60],
    ['Codex', (at) => ofCodex('s', { 'event.timestamp': at }), 0.0175, 0],
    ['Gemini CLI', (at) => ofGemini('s', { 'event.timestamp': at }), 0.0175, 0],
  ])(
    "counts a retry of %s's once, and two like requests twice",
    async (_client, requestAt, costUsd, cacheWrite) => {
      const agent = await hire();
      const [first, second] = [1, 2].map((ms) => requestAt(new Date(Date.now() - 1_000 * ms).toISOString()));

      for (const batch of [batchOf(first), batchOf(first, second), batchOf(second)])
        expect(await (await agent.logs(batch)).json()).toEqual({});

      const tokens = { input: 2_000, cachedInput: 40_000, cacheWrite, output: 1_000 };
      expect(await agent.runs()).toMatchObject([{ requests: 2, costUsd, tokens }]);
    },
  );

  it('counts what Codex wrote to the cache apart from its input', async () => {
    const agent = await hire();

    await agent.logs(batchOf(ofCodex('s', { cache_write_token_count: '300' })));

    expect(await agent.runs()).toMatchObject([
      { tokens: { input: 700, cachedInput: 20_000, cacheWrite: 300 } },
    ]);
  });

  it('takes protobuf and gzip, and answers in kind', async () => {
    const agent = await hire();
    const gzipped = { 'Content-Encoding': 'gzip' };

    const plain = await agent.logs(inProtobuf(ofClaudeCode('s', 'a')), PROTOBUF);
    await agent.logs(gzipSync(inProtobuf(ofClaudeCode('s', 'b'))), { ...PROTOBUF, ...gzipped });
    await agent.logs(
      gzipSync(JSON.stringify(batchOf(ofClaudeCode('s', 'b'), ofClaudeCode('s', 'c')))),
      gzipped,
    );
    const partly = await agent.logs(inProtobuf(ofClaudeCode('s', 'd', { input_tokens: -1 })), PROTOBUF);

    expect([plain.status, plain.headers.get('Content-Type'), await plain.text()]).toEqual([
      200,
      'application/x-protobuf',
      '',
    ]);
    expect(await partly.text()).toContain('tokens.input');
    expect(await agent.runs()).toMatchObject([
      { requests: 3, costUsd: 0.012, tokens: { cachedInput: 60_000 } },
    ]);
  });

  it('keeps the rest of a batch that has bad records', async () => {
    const agent = await hire();
    const bad = [{ output_tokens: 'many' }, { model: 'a\0b' }, { cost_usd: -1 }].map((wrong, n) =>
      ofClaudeCode('s', `bad ${n}`, wrong),
    );

    const response = await agent.logs(
      batchOf(null, { attributes: 7 }, ...bad, ofClaudeCode('s', 'good', { 'event.timestamp': 'soon' })),
    );

    expect(await response.json()).toMatchObject({ partialSuccess: { rejectedLogRecords: '3' } });
    expect(await agent.runs()).toMatchObject([{ requests: 1 }]);
  });

  it('refuses what can never succeed with a status that no exporter retries', async () => {
    const [agent, person] = [await hire(), await hire('person')];
    const answers = await Promise.all([
      agent.logs(batchOf(), { Authorization: 'Bearer wrong' }),
      person.logs(batchOf()),
      agent.logs(`{"resourceLogs": ${MARKER}`),
      agent.logs({ resourceLogs: 1 }),
      agent.logs(inProtobuf(ofClaudeCode('s', 'a')).slice(0, 50), PROTOBUF),
      agent.logs('not gzip', { 'Content-Encoding': 'gzip' }),
      agent.logs(gzipSync(Buffer.alloc(11 * 2 ** 20, ' ')), { 'Content-Encoding': 'gzip' }),
      agent.logs(batchOf(...Array(50_001).fill({}))),
    ]);

    expect(answers.map(({ status }) => status)).toEqual([401, 403, 400, 400, 400, 400, 413, 413]);
    expect(await answers[1].json()).toMatchObject({ message: expect.stringContaining("agent's key") });
  });

  it('leaves no run and no span for what is not usage', async () => {
    const agent = await hire();
    const before = await spansOf('record-usage');
    const noCounts = record({ 'event.name': 'codex.sse_event', 'event.kind': 'response.completed' });

    const answers = [
      await agent.logs(batchOf(record({ 'event.name': 'user_prompt' }), noCounts)),
      await agent.post('/otlp/v1/metrics', { resourceMetrics: [MARKER] }),
      await agent.post('/otlp/v1/traces', Buffer.from(MARKER), PROTOBUF),
    ];

    expect(answers.map(({ status }) => status)).toEqual([200, 200, 200]);
    expect([await agent.runs(), await spansOf('record-usage')]).toEqual([[], before]);
  });
});

describe('hooks', () => {
  const BASH = { tool_name: 'Bash', tool_input: { command: MARKER }, tool_use_id: 'use' };

  it('pass with an empty answer and no span, and stop at a cap however busy the client is', async () => {
    const agent = await hire();
    await tutti.call('agent-runs', 'set-agent-limit', { keyId: agent.keyId, period: 'run', maxUsd: 0.28 });
    await agent.hook('UserPromptSubmit');
    const before = await spansOf('note-hook');

    for (let turn = 0; turn < 70; turn++) {
      expect(await agent.hook('PreToolUse', BASH)).toEqual({});
      await agent.logs(batchOf(ofClaudeCode('s', `request ${turn}`)));
    }

    const stop = { continue: false, stopReason: expect.stringContaining('cost limit') };
    expect(await agent.hook('PreToolUse', BASH)).toMatchObject({
      ...stop,
      hookSpecificOutput: { permissionDecision: 'deny' },
    });
    expect(await agent.hook('UserPromptSubmit')).toMatchObject(stop);
    expect(await agent.hook('BeforeTool', BASH, 'gemini')).toMatchObject(stop);
    expect(Object.keys(await agent.hook('PreToolUse', BASH, 'codex'))).toEqual(['hookSpecificOutput']);
    expect([await agent.hook('Stop'), await agent.hook('Notification')]).toEqual([{}, {}]);
    expect(await spansOf('note-hook')).toBe(before);
    const { traces } = await tutti.get('/api/traces?limit=5');
    expect(traces[0].call.name).toBe('set-agent-limit');
  });

  it('let a stopped agent leave one summary', async () => {
    const agent = await hire();
    await agent.hook('UserPromptSubmit');
    await tutti.call('agent-runs', 'stop-run', { runId: (await agent.runs())[0].id });
    const finishing = { tool: 'finish-run', arguments: { summary: 'Half done.' } };
    const announce = () =>
      agent.hook('PreToolUse', {
        tool_name: 'mcp__tutti__call-tool',
        tool_input: finishing,
        tool_use_id: 'last',
      });

    expect(await announce()).toEqual({});
    await (await agent.mcp('http-2026')).call('call-tool', finishing, { 'claudecode/toolUseId': 'last' });

    expect(await announce()).toMatchObject({ continue: false });
    expect(await agent.runs()).toMatchObject([{ status: 'stopped', summary: 'Half done.' }]);
  });

  it('answer stop to a revoked key, and refuse one that never was', async () => {
    const agent = await hire();
    await tutti.call('workspace', 'revoke-api-key', { id: agent.keyId });

    expect(await agent.hook('PreToolUse', BASH)).toMatchObject({
      continue: false,
      stopReason: expect.stringContaining('revoked'),
    });
    expect((await agent.post('/api/hooks/claude-code', {}, { Authorization: 'Bearer wrong' })).status).toBe(
      401,
    );
  });

  it('are passed on by `tutti hook`, which lets the client go on if Tutti cannot be reached', async () => {
    const agent = await hire();
    const input = JSON.stringify({ hook_event_name: 'BeforeTool', session_id: 's', ...BASH });
    const hook = () =>
      runTutti(['hook', 'gemini', '--url', tutti.url], { input, env: { TUTTI_API_KEY: agent.key } });

    expect(await hook()).toEqual({ code: 0, stdout: '', stderr: '' });
    await tutti.call('agent-runs', 'stop-run', { runId: (await agent.runs())[0].id, reason: 'Enough.' });
    expect(JSON.parse((await hook()).stdout)).toMatchObject({
      continue: false,
      stopReason: expect.stringContaining('Enough.'),
    });

    await tutti.kill();
    const alone = await hook();
    await tutti.restart();
    expect(alone).toMatchObject({
      code: 0,
      stdout: '',
      stderr: expect.stringContaining('did not reach Tutti'),
    });
  });
});

describe('the lean door', () => {
  it('lists at most 12 tools in 14,000 bytes, gives the working loop, and finds others in brief', async () => {
    const { client, call } = await (await hire()).mcp('http-2025');
    const listing = await client.listTools();
    const loop = [
      'claim-task',
      'report-progress',
      'ask-person',
      'wait-for-answer',
      'finish-run',
      'find-tools',
      'call-tool',
    ];

    expect(listing.tools.map(({ name }) => name)).toEqual(
      expect.arrayContaining([...loop, 'get-task', 'add-comment']),
    );
    expect(listing.tools.length).toBeLessThanOrEqual(12);
    expect(Buffer.byteLength(JSON.stringify(listing))).toBeLessThanOrEqual(14_000);
    for (const name of loop) expect(client.getInstructions()).toContain(name);

    for (const [query, best] of [
      ['log time', 'log-time'],
      ['create a task', 'create-task'],
      ['search for tasks', 'search-tasks'],
      ['create a workflow', 'create-workflow'],
      ['show the sprint board', 'sprint-board'],
    ]) {
      const found = await call('find-tools', { query });
      expect(found.tools[0]).toMatchObject({ name: best, inputSchema: { type: 'object' } });
      expect(found.tools.length).toBeLessThanOrEqual(5);
      if (best !== 'create-workflow') expect(JSON.stringify(found).length).toBeLessThan(3_500);
    }
  });

  it.each(Object.keys(DOORS))('puts each call through %s in its own run', async (door) => {
    const agent = await hire();
    for (const session_id of ['first', 'second']) await agent.hook('UserPromptSubmit', { session_id });
    const [second, first] = (await agent.runs()).map(({ id }) => id);
    const { call, runBy } = await agent.mcp(door);

    expect(await runBy({ 'tutti/run': 'first' })).toBe(first);
    expect(await runBy({ sessionId: 'second' })).toBe(second);
    await agent.hook('PreToolUse', {
      session_id: 'first',
      tool_name: 'mcp__tutti__who-am-i',
      tool_use_id: 'use',
    });
    expect(await runBy({ 'claudecode/toolUseId': 'use' })).toBe(first);

    if (door !== 'http-2026') {
      const wrapped = { tool: 'report-progress', arguments: { text: 'Reading', idempotencyKey: 'once' } };
      await agent.hook(
        'BeforeTool',
        { session_id: 'second', tool_name: 'mcp_tutti_call-tool', tool_input: wrapped },
        'gemini',
      );
      expect(await call('call-tool', wrapped)).toMatchObject({ runId: second });
      expect(await runBy()).toBe(second);
    }
    if (!door.startsWith('stdio')) {
      const named = await agent.mcp(door, { 'X-Tutti-Run': 'first' });
      expect(await named.runBy({ 'tutti/run': 'second' })).toBe(first);
    }
  });

  it.each(['http-2026', 'http-2025', 'sse-2024'])(
    'lets a wait on %s end with Tutti, and go on in its run after a restart',
    async (door) => {
      const agent = await hire();
      const { id: taskId } = await tutti.call('scrum-board', 'create-task', { title: 'Wait' });
      const before = await agent.mcp(door);
      await before.call('claim-task', { taskId });
      const { id: questionId } = await before.call('ask-person', { question: 'Which?' });
      const waiting = before.call('wait-for-answer', { questionId, timeoutSeconds: 3_600 });
      await before.call('get-task', { taskId });
      await before.call('get-task', { taskId });

      expect(await tutti.kill('SIGTERM')).toBe(0);
      await tutti.restart();
      expect(await waiting).toMatchObject({ status: 'waiting' });
      const after = await agent.mcp(door);
      const again = after.call('wait-for-answer', { questionId });
      await tutti.call('agent-runs', 'answer-question', { questionId, answer: 'That one' });

      expect(await again).toMatchObject({ status: 'answered', answer: 'That one' });
      await after.call('finish-run', { summary: 'Done.' });
      expect(await agent.runs()).toMatchObject([{ status: 'finished', taskIds: [taskId] }]);
    },
  );
});

it('has kept nothing private from any of that', async () => {
  const agent = await hire();
  await agent.logs(batchOf(ofClaudeCode('s', 'a'), ofCodex('s'), ofGemini('s')));
  await agent.hook('PreToolUse', { tool_name: 'Write', tool_input: { content: MARKER } });

  expect(await placesOf('gemini-2.5-pro', tutti)).not.toEqual([]);
  expect(await placesOf(MARKER, tutti)).toEqual([]);
});
