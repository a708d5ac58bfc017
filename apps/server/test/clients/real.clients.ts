import { existsSync } from 'node:fs';
import { readFile } from 'node:fs/promises';
import { join } from 'node:path';
import { describe, expect, it } from 'vitest';
import { MARKER, placesOf } from '../marker.ts';
import { loop, openDesk, watchForStop } from './desk.ts';
import { startModel, TOKENS } from './scripted-model.ts';

const PROMPT = `Work on the next task. ${MARKER}`;
const CLAIM = { tutti: 'claim-task', args: {} };
const BUSY = `sleep 0.3; echo ${MARKER}`;

const tokensOf = (requests) =>
  Object.fromEntries(Object.entries(TOKENS).map(([kind, count]) => [kind, count * requests]));

describe('Claude Code', () => {
  async function claude(desk, model) {
    const { stdout, stderr } = await desk.run(
      desk.installed(`@anthropic-ai/claude-code-linux-${process.arch}/claude`),
      [
        '-p',
        PROMPT,
        '--model',
        'claude-sonnet-4-5',
        '--output-format',
        'json',
        '--allowedTools',
        'Bash,mcp__tutti',
      ],
      { ANTHROPIC_BASE_URL: model.url, ANTHROPIC_API_KEY: 'sk-ant-made-up' },
    );
    expect(stdout, stderr).toContain('total_cost_usd');
    return JSON.parse(stdout);
  }

  it("claims, asks, spends, is stopped by its cap, and leaves a receipt with the client's own cost", async () => {
    const desk = await openDesk();
    const model = await startModel(async function* () {
      expect(yield CLAIM).toContain('Fix the login');
      yield { tutti: 'ask-person', args: { question: 'Which database?' } };
      const { questions } = await desk.runs('list-questions');
      setTimeout(
        () => void desk.runs('answer-question', { questionId: questions[0].id, answer: 'The blue one' }),
        500,
      );
      expect(yield { tutti: 'wait-for-answer', args: { questionId: questions[0].id } }).toContain(
        'The blue one',
      );
      yield* loop(BUSY);
    });
    const env = {
      OTEL_METRICS_EXPORTER: 'otlp',
      OTEL_EXPORTER_OTLP_PROTOCOL: 'http/json',
      OTEL_EXPORTER_OTLP_ENDPOINT: model.url,
      OTEL_EXPORTER_OTLP_METRICS_HEADERS: 'Authorization=Bearer theirs',
    };
    await desk.write('.claude/settings.json', JSON.stringify({ env }));
    await desk.connect('claude-code', '--max-run-usd', '0.10');
    const stop = watchForStop(desk, model);

    const { total_cost_usd: ownCost } = await claude(desk, model);

    const run = await desk.theRun();
    expect(run).toMatchObject({ status: 'stopped', taskIds: ['TASK-1'], tokens: tokensOf(model.requests()) });
    expect(run.stopReason).toContain('cost limit for a run');
    expect(stop.requestsSince()).toBeLessThanOrEqual(3);
    expect((await desk.runs('get-run', { runId: run.id })).costUsd).toBeCloseTo(ownCost, 6);
    expect(ownCost).toBeGreaterThan(0.1);
    expect(await placesOf(MARKER, desk.tutti)).toEqual([]);
    expect(new Set(model.collected)).toEqual(new Set(['Bearer theirs']));
  });

  it('is ended by the Stop button, also with settings that are kept in Git and so hold no key', async () => {
    const desk = await openDesk();
    await desk.run('git', ['init', desk.home]);
    await desk.connect('claude-code');
    for (const file of ['.claude.json', '.claude/settings.json'])
      expect(await readFile(join(desk.home, file), 'utf8')).not.toContain('Bearer');
    const model = await startModel(async function* () {
      yield CLAIM;
      yield* loop(
        'touch',
        async (turn) => turn === 2 && desk.runs('stop-run', { runId: (await desk.theRun()).id }),
      );
    });

    const { total_cost_usd: ownCost } = await claude(desk, model);

    expect(['1', '2'].map((turn) => existsSync(join(desk.cwd, turn)))).toEqual([true, false]);
    expect(model.requests()).toBe(4);
    expect(await desk.theRun()).toMatchObject({
      status: 'stopped',
      taskIds: ['TASK-1'],
      costUsd: expect.closeTo(ownCost, 6),
    });
  });

  it('goes on while Tutti is down', async () => {
    const desk = await openDesk();
    await desk.connect('claude-code');
    await desk.tutti.kill();
    const model = await startModel(async function* () {
      yield { shell: 'touch done' };
    });

    expect(await claude(desk, model)).toMatchObject({ result: 'Done.' });
    expect(existsSync(join(desk.cwd, 'done'))).toBe(true);
  });
});

it('Codex claims and is priced; at its cap its tools are refused, and it leaves a summary', async () => {
  const desk = await openDesk();
  const model = await startModel(async function* () {
    expect(yield CLAIM).toContain('Fix the login');
    for (let turn = 0; turn < 30; turn++) {
      const request = yield { shell: `${BUSY}; touch turn-${turn}` };
      if (!request.includes('cost limit for a run')) continue;
      expect(existsSync(join(desk.cwd, `turn-${turn}`))).toBe(false);
      yield { tutti: 'finish-run', args: { summary: 'Half done.' } };
      return;
    }
  });
  await desk.write(
    '.codex/config.toml',
    `model = "gpt-5"\nmodel_provider = "scripted"\n\n[model_providers.scripted]\nname = "Scripted"\nbase_url = "${model.url}/v1"\nwire_api = "responses"\nenv_key = "MODEL_KEY"\n`,
  );
  await desk.connect('codex', '--max-run-usd', '0.03');

  // A person would trust the hooks with /hooks, and approve each command.
  const unattended = [
    '--dangerously-bypass-hook-trust',
    '--dangerously-bypass-approvals-and-sandbox',
    '--skip-git-repo-check',
  ];
  const codex = [desk.installed('@openai/codex/bin/codex.js'), 'exec', ...unattended, PROMPT];
  const { code, stderr } = await desk.run(process.execPath, codex, { MODEL_KEY: 'made-up' });

  expect(code, stderr).toBe(0);
  expect(await desk.theRun(), stderr).toMatchObject({
    status: 'stopped',
    taskIds: ['TASK-1'],
    summary: 'Half done.',
    tokens: tokensOf(model.requests()),
    costUsd: expect.closeTo(0.008_75 * model.requests(), 6),
  });
  expect(existsSync(join(desk.cwd, 'turn-0'))).toBe(true);
  expect(await placesOf(MARKER, desk.tutti)).toEqual([]);
});

it('Gemini CLI claims, is priced, and is stopped by its cap', async () => {
  const desk = await openDesk();
  await desk.write(
    '.gemini/settings.json',
    '{\n  // Mine\n  "security": { "auth": { "selectedType": "gemini-api-key" } }\n}\n',
  );
  await desk.connect('gemini', '--max-run-usd', '0.03');
  const model = await startModel(async function* () {
    // The client offers its model this argument with every tool.
    expect(yield { ...CLAIM, args: { wait_for_previous: true } }).toContain('Fix the login');
    yield* loop(BUSY);
  });
  const stop = watchForStop(desk, model);

  const gemini = [
    desk.installed('@google/gemini-cli/bundle/gemini.js'),
    '-p',
    PROMPT,
    '-m',
    'gemini-2.5-pro',
    '--yolo',
  ];
  const { stderr } = await desk.run(process.execPath, gemini, {
    GEMINI_API_KEY: 'made-up',
    GOOGLE_GEMINI_BASE_URL: model.url,
    GEMINI_CLI_TRUST_WORKSPACE: 'true',
    GEMINI_CLI_NO_RELAUNCH: 'true',
  });

  expect(await desk.theRun(), stderr).toMatchObject({
    status: 'stopped',
    taskIds: ['TASK-1'],
    tokens: tokensOf(model.requests()),
    costUsd: expect.closeTo(0.008_75 * model.requests(), 6),
  });
  expect(stop.requestsSince()).toBeLessThanOrEqual(3);
  expect(await placesOf(MARKER, desk.tutti)).toEqual([]);
});
