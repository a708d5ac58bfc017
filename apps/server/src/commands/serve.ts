import { JobRunner, runTasks } from '@tutti/core';
import { listen } from '../http/listen.ts';
import { noteAddress } from '../setup/address.ts';
import { ownerToken } from '../setup/token.ts';
import { openWorkspace, type WorkspaceOptions } from '../setup/workspace.ts';
import { stopRequested } from './signals.ts';

export interface ServeOptions extends WorkspaceOptions {
  port: number;
  host: string;
  demo?: boolean;
}

export async function serve({ port, host, demo = false, ...options }: ServeOptions): Promise<void> {
  const stop = stopRequested();
  await using workspace = demo
    ? await (await import('../demo/demo.ts')).openDemo(options)
    : await openWorkspace(options, { keepAlive: true });
  const token = await ownerToken(workspace);
  await using http = await listen({ workspace, token, port, host, demo });
  await noteAddress(workspace, http.url);

  const link = `${http.url}/${demo ? 'agents' : ''}#token=${encodeURIComponent(token.value)}`;
  const home = workspace.location.kind === 'postgres' ? 'in PostgreSQL' : workspace.dataDir;
  const data = demo ? 'a demo, deleted when Tutti stops' : home;
  process.stdout.write(`Tutti is running. Sign in at\n\n  ${link}\n\nMCP:  ${http.url}/mcp\nData: ${data}\n`);
  if (process.stdout.isTTY && process.stdin.isTTY) void openBrowser(link);

  await using _jobs = new JobRunner(workspace.suite, workspace.suite.registry.running).start();
  await using _tasks = runTasks(workspace.suite, workspace.log);
  await stop;
}

async function openBrowser(link: string): Promise<void> {
  const { default: launch } = await import('open');
  // Where there is no browser, the printed link serves.
  await launch(link).catch(() => {});
}
