import type { EventName } from '@tutti/events';
import type { WriteScope } from '@tutti/store';
import { ToolError } from '@tutti/wording';
import { openTransaction, rehearse } from '../../context/transaction.ts';
import type { TableSet } from '../../declare/context.ts';
import type { GuardContext, GuardedCall } from '../../declare/guard.ts';
import { Write } from '../../declare/write.ts';
import { OpenSpan } from '../../trace/open-span.ts';
import type { Call, Handler, ValidCall } from '../call.ts';

/** Gives each running server's guards their say, in the suite's order. */
export function guards(next: Handler<ValidCall>): Handler<ValidCall> {
  return async (call) => {
    const { kernel, request, caller, target, span, binding } = call;
    const guarded: GuardedCall = {
      caller,
      server: span.server,
      tool: request.tool,
      effect: target.effect,
      args: binding.args,
      shownArgs: span.arguments ?? {},
      origin: request.parent?.server,
      clues: request.clues ?? {},
      isAnonymous: span.signer.actor.id !== caller.actor.id,
    };

    const rechecks: Write<unknown>[] = [];
    for (const { server, guard } of kernel.registry.guards) {
      const verdict =
        guard.concerns(guarded) && (await guard.judge(guarded, () => contextOf(call, guarded, server)));
      if (!verdict) continue;
      if ('answer' in verdict) return { traceId: span.traceId, result: verdict.answer };
      if ('hold' in verdict) throw new ToolError('held', await commitAside(call, verdict.hold));
      rechecks.push(verdict.recheck);
    }
    if (rechecks.length === 0) return next(call);

    const recheck = new Write(async (scope) => {
      for (const write of rechecks) await write.runIn(scope);
    });
    if (target.actsOutside) await commitAside(call, recheck);
    else {
      call.aroundCommit.push(async (scope, work) => {
        const answer = await work();
        await recheck.runIn(scope);
        return answer;
      });
    }
    return next(call);
  };
}

function commitAside<Result>({ kernel, request }: Call, write: Write<Result>): Promise<Result> {
  const work = (scope: WriteScope) => write.runIn(scope);
  return kernel.store.write(request.rehearsal ? (scope) => rehearse(scope, work) : work);
}

function contextOf<Tables extends TableSet>(
  call: Call,
  { caller, isAnonymous }: GuardedCall,
  server: string,
): GuardContext<Tables, EventName> {
  const { store, clock, host, secrets } = call.kernel;
  // In an anonymous call's trace, a guard's events would name its caller.
  const span = isAnonymous ? new OpenSpan({ clock, server, name: 'guard', caller }) : call.span;
  const open = (scope: WriteScope) => openTransaction<Tables>(scope, span, clock(), server);
  return {
    db: store.db.withTables<Tables>(),
    host,
    secrets,
    now: span.startedAt,
    commit: (work) => commitAside(call, new Write((scope) => work(open(scope)))),
    attribute: (runId) => span.attribute(runId),
    recheck: (work) => ({ recheck: new Write((scope) => work(open(scope), scope.events)) }),
    hold: (work) => ({ hold: new Write((scope) => work(open(scope))) }),
    answer: (answer) => ({ answer }),
  };
}
