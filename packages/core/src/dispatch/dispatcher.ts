import type { Kernel } from '../context/kernel.ts';
import type { CallRequest, Outcome } from '../declare/request.ts';
import type { Handler } from './call.ts';
import { authorise } from './steps/authorise.ts';
import { commit } from './steps/commit.ts';
import { guards } from './steps/guards.ts';
import { idempotency } from './steps/idempotency.ts';
import { identify } from './steps/identify.ts';
import { limitInput } from './steps/limit-input.ts';
import { record } from './steps/record.ts';
import { run } from './steps/run.ts';
import { validate } from './steps/validate.ts';

/** The one door: the way of every call, whoever makes it. `record` is outside the others, to see how they ended. */
export function createDispatcher(kernel: Kernel): Handler<CallRequest, Outcome> {
  return identify(kernel, record(limitInput(authorise(validate(idempotency(guards(run(commit))))))));
}
