import { ANONYMOUS, type Caller, CLOSED_TO_CLIENTS, withLinks } from '@tutti/identity';
import { shortened, ToolError } from '@tutti/wording';
import type { Kernel } from '../../context/kernel.ts';
import { Result } from '../../declare/arguments/schemas.ts';
import type { CallRequest, Outcome } from '../../declare/request.ts';
import { OpenSpan } from '../../trace/open-span.ts';
import { builtInTool } from '../built-in-tool.ts';
import type { Call, Handler } from '../call.ts';
import { explain } from '../explain.ts';
import { outsideTool } from '../outside-tool.ts';

/** Finds who is calling what, and opens the span. A call that fails here begins no trace. */
export function identify(kernel: Kernel, next: Handler<Call, Outcome>): Handler<CallRequest, Outcome> {
  return async (request) => {
    const call = await open(kernel, request).catch((cause: unknown) => explain(kernel, cause, request));
    return call instanceof ToolError ? { ok: false, traceId: undefined, error: call } : next(call);
  };
}

async function open(kernel: Kernel, request: CallRequest): Promise<Call> {
  const { registry, access, store, clock } = kernel;
  const { server, parent, traceId } = request;
  const args = Result.safeParse(request.args ?? {}).data;
  if (!args) throw new ToolError('invalid_argument', 'arguments: must be an object, such as {}.');

  // A process or a conversation may hold on to a key for longer than the key lasts.
  const holdsKey = request.caller.keyId !== undefined && !parent;
  const caller = await (holdsKey ? access.current(request.caller) : withLinks(store.db, request.caller));

  // A client is not told which other tools and servers there are.
  if (caller.role === 'client' && !registry.seenBy(caller).has(server, request.tool))
    throw new ToolError('forbidden', `${shortened(request.tool, 200)} ${CLOSED_TO_CLIENTS}.`);

  const outside = registry.outsideServer(server);
  const target = outside
    ? outsideTool(outside, request.tool)
    : builtInTool(request.unlisted ?? registry.tool(server, request.tool).tool);

  const signing = target.signing(args);
  const span = new OpenSpan({
    clock,
    server,
    name: shortened(target.recordedName ?? target.name, 200),
    parent,
    caller: signing === 'anonymous' ? anonymous(caller) : caller,
    // The rest of a shared trace would name the caller.
    ...(signing === 'signed' ? { traceId } : { signer: anonymous(caller) }),
  });
  const isRefresh = request.background === true && target.effect === 'reads' && !outside;
  const isQuiet = request.rehearsal === true || isRefresh;
  return { kernel, request, caller, target, args, span, isQuiet, aroundCommit: [], atEnd: [] };
}

/** A client's or key's name would point to the person as surely as their id. */
function anonymous(caller: Caller): Caller {
  return { ...caller, actor: { id: ANONYMOUS, via: caller.actor.via }, keyId: undefined };
}
