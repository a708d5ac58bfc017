import { mkdtemp, rm } from 'node:fs/promises';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { resolveRoots } from '../setup/roots.ts';
import { openWorkspace, type Workspace, type WorkspaceOptions } from '../setup/workspace.ts';
import { playAgents } from './agents.ts';
import { playHistory } from './history.ts';
import { playLive } from './live.ts';
import { writeShop } from './shop.ts';
import { Stage } from './stage.ts';

/** A throw-away workspace in which a team has been at work for some sprints, and still is. */
export async function openDemo(options: WorkspaceOptions): Promise<Workspace> {
  if (options.without) throw new Error('The demo needs every server. Leave out --without.');
  const scratchDir = await mkdtemp(join(tmpdir(), 'tutti-demo-'));
  const discard = () => rm(scratchDir, { recursive: true, force: true });

  let past: Date | undefined;
  let workspace: Workspace | undefined;
  try {
    const shop = join(scratchDir, 'harbour-shop');
    await writeShop(shop);
    workspace = await openWorkspace(
      { ...options, root: [shop, ...(await resolveRoots(options.root))] },
      { scratchDir: join(scratchDir, 'data'), keepAlive: true, clock: () => past ?? new Date() },
    );
    process.stderr.write('Playing a few sprints of history…\n');
    const curtain = new AbortController();
    const setClock = (instant: Date) => {
      past = instant;
    };
    const stage = new Stage(workspace.suite, setClock, curtain.signal);
    const agents = await playHistory(stage);
    past = undefined;

    const { log, [Symbol.asyncDispose]: close } = workspace;
    const parts = [playLive(stage), playAgents(stage, agents)].map((part) =>
      part.catch((err: unknown) => curtain.signal.aborted || log.error({ err }, 'The demo stopped')),
    );
    return {
      ...workspace,
      async [Symbol.asyncDispose]() {
        curtain.abort();
        await Promise.all(parts);
        await close();
        await discard();
      },
    };
  } catch (error) {
    await workspace?.[Symbol.asyncDispose]();
    await discard();
    throw error;
  }
}
