import { spawnSync } from 'node:child_process';
import { mkdtemp, rm, writeFile } from 'node:fs/promises';
import { join } from 'node:path';
import { expect, it, onTestFinished } from 'vitest';
import { describeServer } from '../registry/describe.ts';
import { bell, tally } from '../test/toy-servers.ts';

it("derives a server's role from what it declares", () => {
  const silent = { publishes: [] };
  const servers = [bell, tally(), { ...tally(), ...silent }, { ...bell, ...silent }];

  expect(servers.map((server) => describeServer(server, 'running').role)).toEqual([
    'publisher',
    'bidirectional',
    'subscriber',
    'pass-through',
  ]);
});

const PROGRAM = `
import { z } from 'zod';
import { defineReaction, defineServer, defineTool, type NoTables, type ToolContext, type Transaction } from '../../src/index.ts';
const run = { workflowId: 'w', runId: 'r', name: 'n' };
const tool = defineTool({
  name: 't', description: '', effect: 'adds', input: z.strictObject({}), output: z.object({}),
  run: async (_input, ctx: ToolContext<NoTables, 'workflow:failed'>) => ctx.write((tx) => {
    tx.publish('workflow:failed', run);
    tx.publish('workflow:completed', run); // wrong
    tx.publish('workflow:failed', { ...run, name: 5 }); // wrong
    return {};
  }),
});
const reaction = defineReaction({ on: ['test:generated'], effect: '', run: async (_event, _tx: Transaction<NoTables, 'workflow:failed'>) => {} });
defineServer({ name: 's', description: '', publishes: ['workflow:failed'], tools: [tool], reactions: [reaction] });
defineServer({ name: 's', description: '', publishes: ['workflow:completed'], tools: [tool] }); // wrong
defineServer({ name: 's', description: '', tools: [], reactions: [reaction] }); // wrong
`;

it('fails to compile an undeclared event or a wrong payload', async () => {
  const core = join(import.meta.dirname, '../..');
  const folder = await mkdtemp(join(core, 'node_modules', 'compile-'));
  onTestFinished(() => rm(folder, { recursive: true }));
  await writeFile(join(folder, 'program.ts'), PROGRAM);
  const config = { extends: '../../../../tsconfig.json', include: [], files: ['program.ts'] };
  await writeFile(join(folder, 'tsconfig.json'), JSON.stringify(config));

  const { stdout } = spawnSync(join(core, '../../node_modules/.bin/tsc'), ['--pretty', 'false'], {
    cwd: folder,
    encoding: 'utf8',
  });

  const faulted = [...stdout.matchAll(/^program\.ts\((\d+),/gm)].map(([, line]) => Number(line));
  const marked = PROGRAM.split('\n').flatMap((line, index) => (line.endsWith('// wrong') ? [index + 1] : []));
  expect(faulted, stdout).toEqual(marked);
});
