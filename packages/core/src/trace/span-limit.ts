import type { Result } from '../declare/arguments/schemas.ts';

const MOST_BYTES = 16 * 2 ** 10;
const TOO_LONG = '[too long]';

const bytesOf = (value: unknown) => Buffer.byteLength(JSON.stringify(value));

/** The arguments that fit a span, in their order. A value that does not is marked, while there is room for its name. */
export function withinSpanLimit(args: Result): Result {
  if (bytesOf(args) <= MOST_BYTES) return args;
  let room = MOST_BYTES;
  const kept = Object.entries(args).flatMap(([name, value]) => {
    const field = [[name, value] as const, [name, TOO_LONG] as const].find((one) => bytesOf(one) <= room);
    if (!field) return [];
    room -= bytesOf(field);
    return [field];
  });
  return Object.fromEntries(kept);
}
