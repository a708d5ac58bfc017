import { checkMayCall } from '@tutti/identity';
import type { Call, Handler } from '../call.ts';

export function authorise(next: Handler<Call>): Handler<Call> {
  return (call) => {
    checkMayCall(call.caller, call.span.server, call.target);
    return next(call);
  };
}
