import { exactJson, markNumbers } from '@tutti/core';
import { messageOf } from '@tutti/store';
import { localCaller, openWorkspace, type WorkspaceOptions } from '../setup/workspace.ts';

export async function call(
  { server, tool, json }: { server: string; tool: string; json: string },
  options: WorkspaceOptions,
): Promise<void> {
  const args = parseJson(json);
  await using workspace = await openWorkspace(options);
  const { suite } = workspace;

  const outcome = await suite.call({ server, tool, args, caller: await localCaller(suite, 'cli') });
  if (!outcome.ok) throw outcome.error;
  process.stdout.write(`${exactJson(outcome.result, 2)}\n`);
  if (outcome.result.degraded) await suite.finishBulkWork();
}

function parseJson(json: string): unknown {
  try {
    return JSON.parse(markNumbers(json, 'all'));
  } catch (cause) {
    throw new Error(
      `The arguments are not JSON (${messageOf(cause)}). Write them like '{"title": "Fix login"}'.`,
    );
  }
}
