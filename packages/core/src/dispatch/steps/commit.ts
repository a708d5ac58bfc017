import { turnOf, type WriteScope } from '@tutti/store';
import { rehearse } from '../../context/transaction.ts';
import type { Answer } from '../../declare/request.ts';
import type { Write } from '../../declare/write.ts';
import type { Call, Work } from '../call.ts';

/** Commits a call's rows, events, stored answer and span together, and answers once they are on disk. */
export async function commit({ call, work }: { call: Call; work: Work }): Promise<Answer> {
  const { kernel, request, target, span, aroundCommit, isQuiet } = call;
  if ('answer' in work && aroundCommit.length === 0) {
    if (work.afterwards && !isQuiet) publishLater(call, work.afterwards);
    return work.answer;
  }

  const finish = async (scope: WriteScope) => {
    if ('answer' in work && !isQuiet) await work.afterwards?.runIn(scope);
    const answer = 'answer' in work ? work.answer : await work.write.runIn(scope);
    if (!isQuiet && (span.hasPublished || !target.routine)) scope.spans.push(span.end());
    return answer;
  };
  const transaction = (scope: WriteScope) =>
    aroundCommit.reduceRight<() => Promise<Answer>>(
      (inner, around) => () => around(scope, inner),
      () => finish(scope),
    )();
  return kernel.store.write(
    request.rehearsal ? (scope) => rehearse(scope, transaction) : transaction,
    turnOf(span.caller.actor),
  );
}

/** A read does not wait for its events. They must not linger either: the next call may ask for what they cause. */
function publishLater({ kernel: { store, log }, span }: Call, afterwards: Write<unknown>): void {
  const ended = span.end();
  const publishing = store.write(async (scope) => {
    await afterwards.runIn(scope);
    scope.spans.push(ended);
  }, turnOf(span.caller.actor));
  publishing.catch((err: unknown) => log.warn({ err, traceId: span.traceId }, 'A call went unrecorded'));
}
