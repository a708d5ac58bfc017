import type { EventName } from '@tutti/events';
import type { WriteScope } from '@tutti/store';
import { ToolError } from '@tutti/wording';
import { openTransaction } from '../../context/transaction.ts';
import type { TableSet, Work } from '../../declare/context.ts';
import type { GuardContext, GuardedCall } from '../../declare/guard.ts';
import { Write } from '../../declare/write.ts';
import type { Call, Handler, ValidCall } from '../call.ts';

/** Gives each running server's guards their say, in the suite's order. */
export function guards(next: Handler<ValidCall>): Handler<ValidCall> {
  return async (call) => {
    const { kernel, request, target, span, binding } = call;
    const guarded: GuardedCall = {
      caller: span.caller,
      server: span.server,
      tool: request.tool,
      effect: target.effect,
      args: binding.args,
      origin: request.parent?.server,
    };

    const rechecks: Write<unknown>[] = [];
    for (const { server, guard } of kernel.registry.guards) {
      const verdict = guard.concerns(guarded) && (await guard.judge(guarded, () => contextOf(call, server)));
      if (!verdict) continue;
      if (verdict.holdFor === undefined) rechecks.push(verdict.write);
      else {
        if (!request.rehearsal) await kernel.store.write((scope) => verdict.write.runIn(scope));
        throw new ToolError('held', verdict.holdFor);
      }
    }
    if (rechecks.length === 0) return next(call);

    const recheck = async (scope: WriteScope) => {
      for (const write of rechecks) await write.runIn(scope);
    };
    if (target.actsOutside) await kernel.store.write(recheck);
    else call.aroundCommit.push((scope, work) => recheck(scope).then(work));
    return next(call);
  };
}

function contextOf<Tables extends TableSet>(
  { kernel, span }: Call,
  server: string,
): GuardContext<Tables, EventName> {
  const write = (work: Work<Tables, EventName, unknown>) =>
    new Write((scope) => work(openTransaction<Tables>(scope, span, kernel.clock(), server)));
  return {
    db: kernel.store.db.withTables<Tables>(),
    host: kernel.host,
    now: span.startedAt,
    recheck: (work) => ({ write: write(work) }),
    hold: (holdFor, work) => ({ holdFor, write: write(work) }),
  };
}
