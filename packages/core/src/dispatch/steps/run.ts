import type { Call, Handler, ValidCall, Work } from '../call.ts';

/** The one step in which a built-in and an outside tool differ. */
export function run(next: Handler<{ call: Call; work: Work }>): Handler<ValidCall> {
  return async (call) => next({ call, work: await call.binding.run(call) });
}
