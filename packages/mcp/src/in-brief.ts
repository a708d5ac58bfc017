import type { findTools } from './discovery.ts';

/** What a model is given stays in its context, and is paid for with each request after it. */
const MOST_BYTES = 2_500;

/** A refusal names these limits when one is met, and no call needs an idempotency key. */
const NEEDLESS = ['$schema', 'maxLength', 'minLength', 'maxItems', 'pattern'];

/** The matches of `find-tools` for the lean door. The best has its arguments, and the rest while there is room. */
export function inBrief({ tools, total }: ReturnType<typeof findTools>) {
  let room = MOST_BYTES;
  const brief = tools.map(({ inputSchema, ...named }, rank) => {
    const schema: unknown = JSON.parse(JSON.stringify(inputSchema, withoutNeedless));
    const whole = { ...named, inputSchema: schema };
    room -= JSON.stringify(whole).length;
    return rank === 0 || room >= 0
      ? whole
      : { ...named, description: named.description.split(/(?<=\.) /)[0] };
  });
  return {
    tools: brief,
    total,
    ...(room < 0 && tools.length > 1 && { more: "Search for a tool's name to get its arguments." }),
  };
}

function withoutNeedless(field: string, value: unknown): unknown {
  // An argument that happens to have such a name is an object.
  const isLimit = typeof value !== 'object' && NEEDLESS.includes(field);
  const isNoBound = typeof value === 'number' && Math.abs(value) === Number.MAX_SAFE_INTEGER;
  return isLimit || isNoBound || field === 'idempotencyKey' ? undefined : value;
}
