import { withDoubles } from '@tutti/events/numbers';
import { type Database, type WriteScope } from '@tutti/store';
import { unfinishedIn } from '../bulk/under-way.ts';
import { Asking } from '../context/asking.ts';
import { toolContext } from '../context/tool-context.ts';
import type { Answer } from '../declare/request.ts';
import type { Tool } from '../declare/tool.ts';
import { Write } from '../declare/write.ts';
import { argumentsToRecord, withoutSecrets } from '../trace/secrets.ts';
import type { Call, Target, Work } from './call.ts';

const targets = new WeakMap<Tool, Target>();

export function builtInTool(tool: Tool): Target {
  const target = targets.get(tool) ?? targetOf(tool);
  targets.set(tool, target);
  return target;
}

function targetOf(tool: Tool): Target {
  const { name, effect, role, openToClients, perProject, peopleOnly, routine, annotations } = tool;
  const signing = tool.unsigned ? 'unsigned' : 'signed';
  return {
    name,
    effect,
    role,
    openToClients,
    perProject,
    peopleOnly,
    routine,
    actsOutside: annotations.openWorldHint === true,
    signing: (args) => (tool.anonymous(args) ? 'anonymous' : signing),
    toRecord: (args) => argumentsToRecord(tool, args),
    answers: {
      name,
      toStore: ({ result }) => withoutSecrets(tool, result),
      fromStore: (traceId, result) => ({ traceId, result }),
    },
    bind(given, request) {
      // Every write takes an idempotency key, which the tool itself never sees.
      const { idempotencyKey = request.idempotencyKey, ...own } = given;
      const keyed =
        effect === 'reads' ? { args: given, idempotencyKey: undefined } : { args: own, idempotencyKey };
      const bound = tool.bind(request.unlisted ? keyed.args : withDoubles(keyed.args));
      return { ...keyed, input: bound.input, run: (call) => runTool(tool, bound, call) };
    },
  };
}

async function runTool(tool: Tool, bound: ReturnType<Tool['bind']>, call: Call): Promise<Work> {
  const { kernel, request, span, isQuiet } = call;
  const onlyReads = tool.effect === 'reads';
  const asking = new Asking(kernel, span, { onlyReads, background: isQuiet, signal: request.signal });
  // A call made by a reaction must not wait for reactions: two of them could wait for each other.
  if (!span.isInReaction)
    for (const reason of await kernel.catchUp(span.server, span.caller.actor)) asking.degraded.add(reason);

  // A read looks before and after, since bulk work may end or begin while it runs.
  const server = kernel.registry.server(span.server);
  const noteUnfinished = async (db: Database) => {
    if (server.bulkWork.length === 0) return;
    for (const reason of await unfinishedIn(db, server, span.caller)) asking.degraded.add(reason);
  };
  if (onlyReads) await noteUnfinished(kernel.store.db);

  const later: Write<unknown>[] = [];
  const returned = await bound.run(() => toolContext({ call, asking, later }));
  if (onlyReads) await noteUnfinished(kernel.store.db);

  /** Checking a result against the declared output also drops undeclared fields. */
  const answerWith = (value: unknown): Answer => {
    const result = tool.output.parse(value);
    // They speak of the team's imports and faults.
    const degraded = call.caller.role === 'client' ? [] : [...asking.degraded];
    return { traceId: span.traceId, result: degraded.length > 0 ? { ...result, degraded } : result };
  };
  const afterwards = async (scope: WriteScope) => {
    for (const write of later) await write.runIn(scope);
  };

  if (onlyReads) {
    if (returned instanceof Write) throw new Error(`${tool.name} is declared to read, but writes.`);
    return { answer: answerWith(returned), afterwards: later.length > 0 ? new Write(afterwards) : undefined };
  }
  const write = new Write(async (scope) => {
    const value: unknown = returned instanceof Write ? await returned.runIn(scope) : returned;
    await noteUnfinished(scope.db);
    const answer = answerWith(value);
    await afterwards(scope);
    return answer;
  });
  return { write };
}
