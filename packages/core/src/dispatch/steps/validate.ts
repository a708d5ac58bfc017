import type { Call, Handler, ValidCall } from '../call.ts';

export function validate(next: Handler<ValidCall>): Handler<Call> {
  return (call) => next({ ...call, binding: call.target.bind(call.args, call.request) });
}
