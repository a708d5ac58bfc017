import { createTestHarness, type HarnessOptions } from '@tutti/testing';
import { scrumBoard } from '../../scrum-board/index.ts';
import { workspace } from '../../workspace/index.ts';
import { agentRuns } from '../index.ts';
import { noteHook, recordClientUsage } from '../tools/clients.ts';

const SERVERS = [workspace, scrumBoard, agentRuns];

/** Ada and Bo, members of Apollo, which has three tasks in To do. `also` adds servers. */
export async function openCrew({ also = [], ...options }: Partial<HarnessOptions> & { also? } = {}) {
  const tutti = await createTestHarness({ servers: [...SERVERS, ...also], ...options });
  await tutti.call('create-project', { name: 'Apollo' });
  for (const userId of ['ada', 'bo']) await tutti.call('add-person', { userId, role: 'member' });
  for (const title of ['First', 'Second', 'Third'])
    await tutti.call('create-task', { title, projectName: 'Apollo' });

  /** Makes an agent's key, by default Ada's, and connects with it. */
  async function hire(name = 'Coder', key = {}) {
    const { id } = await tutti.call('create-api-key', { name, kind: 'agent', userId: 'ada', ...key });
    return connect(tutti, id);
  }

  return { ...tutti, hire, ada: await tutti.as('ada'), bo: await tutti.as('bo') };
}

export const reopenCrew = (options) => createTestHarness({ servers: SERVERS, ...options });

let requests = 0;

/** An MCP connection of an agent's, and what its client would send beside that. */
export async function connect(tutti, keyId) {
  const mcp = await tutti.as({ keyId });

  async function fromClient(tool, args) {
    const caller = await tutti.suite.access.current({ actor: { id: '', via: 'api' }, keyId });
    const request = { server: agentRuns.name, tool: tool.name, unlisted: tool, args, caller };
    const outcome = await tutti.suite.call(request);
    if (!outcome.ok) throw outcome.error;
    return outcome.result;
  }

  return {
    ...mcp,
    keyId,
    /** Calls a tool with `_meta`, and gives the run that the call was put in. */
    async runBy(_meta) {
      const { structuredContent } = await mcp.client.callTool({ name: 'who-am-i', arguments: {}, _meta });
      return structuredContent.run.runId;
    },
    spend: (costUsd, more = {}) => mcp.call('report-usage', { model: 'gpt-5', costUsd, ...more }),
    hook: (event, conversationId, more = {}) => fromClient(noteHook, { event, conversationId, ...more }),
    /** Each of `batch` says what differs from a plain request. */
    telemetry: (...batch) =>
      fromClient(recordClientUsage, {
        requests: batch.map((request) => ({
          id: `request ${++requests}`,
          model: 'gpt-5',
          tokens: { input: 1_000, cachedInput: 20_000, cacheWrite: 0, output: 500 },
          ...request,
        })),
      }),
  };
}

/** Makes a call, and gives its trace's id. */
export async function traceOf(who, name, args, _meta?) {
  const answer = await who.client.callTool({ name, arguments: args, _meta });
  if (answer.isError) throw new Error(answer.content[0].text);
  return answer._meta['tutti/traceId'];
}
