import { execFile } from 'node:child_process';
import { mkdir, writeFile } from 'node:fs/promises';
import { networkInterfaces } from 'node:os';
import { dirname, join } from 'node:path';
import { expect, onTestFinished } from 'vitest';
import { WebSocket } from 'ws';
import { createTestFolder } from '../../../../packages/testing/src/test-folder.ts';
import { COMMAND, cleanEnv, startTutti } from '../tutti-process.ts';

/** A person's machine: a Tutti with one task, and a throw-away home. Programs there see nothing of this process's environment. */
export async function openDesk() {
  const installed = process.env.TUTTI_CLIENTS;
  if (!installed || Object.keys(networkInterfaces()).join() !== 'lo')
    throw new Error('Real clients run only where there is no network. Use "npm run test:clients".');

  const [tutti, folder] = await Promise.all([startTutti(), createTestFolder()]);
  onTestFinished(async () => {
    await tutti.stop();
    await folder[Symbol.asyncDispose]();
  });
  const home = join(folder.path, 'home');
  const cwd = join(folder.path, 'work');
  await Promise.all([mkdir(home), mkdir(cwd)]);
  await tutti.call('workspace', 'create-project', { name: 'Apollo' });
  await tutti.call('scrum-board', 'create-task', { title: 'Fix the login' });

  function run(program: string, args: string[], own = {}) {
    const env = { HOME: home, PATH: `${dirname(process.execPath)}:/usr/bin:/bin`, ...own };
    return new Promise<{ code: number | null; stdout: string; stderr: string }>((resolve) => {
      const child = execFile(program, args, { cwd, env, timeout: 150_000 }, (_, stdout, stderr) =>
        resolve({ code: child.exitCode, stdout, stderr }),
      );
      child.stdin?.end();
      onTestFinished(() => void child.kill());
    });
  }

  const runs = (tool: string, args = {}) => tutti.call('agent-runs', tool, args);
  return {
    tutti,
    home,
    cwd,
    run,
    runs,
    installed: (path: string) => join(installed, path),
    async write(path: string, text: string) {
      await mkdir(dirname(join(home, path)), { recursive: true });
      await writeFile(join(home, path), text);
    },
    async connect(client: string, ...flags: string[]) {
      const args = [COMMAND, 'connect', client, '--yes', '--data', tutti.dataDir, ...flags];
      const { stdout, stderr } = await run(process.execPath, args, {
        TUTTI_SECRET_KEY: cleanEnv.TUTTI_SECRET_KEY,
      });
      expect(stdout + stderr).toContain('Checked: Tutti answers');
    },
    /** Its one run. A second would mean that a call, a hook or some usage went astray. */
    async theRun() {
      const { runs: all } = await runs('list-runs');
      expect(all).toHaveLength(1);
      return all[0];
    },
  };
}

/** A script's loop on the client's own shell. Gives up after 30 turns, so that a client which is not stopped fails its test. */
export async function* loop(command: string, beforeEach: (turn: number) => unknown = () => {}) {
  for (let turn = 0; turn < 30; turn++) {
    await beforeEach(turn);
    yield { shell: `${command} ${turn}` };
  }
}

/** Notes how many requests the model had had when Tutti stopped a run. */
export function watchForStop({ tutti }, model) {
  const socket = new WebSocket(`${tutti.url}/ws?pattern=agent:run-stopped`, {
    headers: { Authorization: `Bearer ${tutti.token}` },
  });
  onTestFinished(() => socket.terminate());
  let before: number | undefined;
  socket.on('message', (frame: Buffer) => {
    if (frame.includes('agent:run-stopped')) before ??= model.requests();
  });
  return { requestsSince: () => model.requests() - (before ?? 0) };
}
