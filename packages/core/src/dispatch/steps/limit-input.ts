import { ToolError } from '@tutti/wording';
import { ARGUMENT_LIMITS } from '../../limits/json.ts';
import { withinSpanLimit } from '../../trace/span-limit.ts';
import type { Call, Handler } from '../call.ts';

const { deepest: DEEPEST, mostValues: MOST_VALUES } = ARGUMENT_LIMITS;
const MOST_ARGUMENTS = 500;
const LONGEST_NAME = 1_000;

/** Refuses arguments that are costly merely to look at. Only those that pass are copied into the span. */
export function limitInput(next: Handler<Call>): Handler<Call> {
  return (call) => {
    const { request, args, target, span } = call;
    // Tutti's own doors, such as an import's, have limits of their own.
    if (!request.unlisted) checkSize(args);
    if (!call.isQuiet) span.arguments = withinSpanLimit(target.toRecord(args));
    return next(call);
  };
}

function checkSize(args: object): void {
  const refuse = (limit: string) => new ToolError('too_large', `arguments: ${limit}.`);
  if (Object.keys(args).length > MOST_ARGUMENTS) throw refuse(`a call may have ${MOST_ARGUMENTS}`);

  let count = 0;
  const visit = (value: unknown, depth: number): void => {
    if (++count > MOST_VALUES) throw refuse(`may hold ${MOST_VALUES.toLocaleString('en')} values in all`);
    if (typeof value !== 'object' || value === null) return;
    if (depth > DEEPEST) throw refuse(`may be nested ${DEEPEST} deep`);
    if (Array.isArray(value)) for (const item of value) visit(item, depth + 1);
    else {
      for (const name in value) {
        if (name.length > LONGEST_NAME) throw refuse(`a field's name may have ${LONGEST_NAME} characters`);
        visit(Reflect.get(value, name), depth + 1);
      }
    }
  };
  visit(args, 1);
}
