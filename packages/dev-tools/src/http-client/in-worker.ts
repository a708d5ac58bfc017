import { shortened } from '@tutti/wording';
import diff from 'microdiff';
import { z } from 'zod';
import type { Given } from './tools/compare-responses.ts';

const EVER_CHANGING =
  /^(?:date|age|expires|content-length|connection|keep-alive|server-timing|cf-ray|traceparent|.*-(?:request|trace|correlation)-?id|x-(?:runtime|response-time))$/;
const LONGEST_VALUE = 500;

export function differences({ first, second }: { first: Given; second: Given }) {
  const [a, b] = [comparable(first), comparable(second)];
  return diff(bare(a), bare(b), { cyclesFix: false }).map((found) => {
    const path = z.core.toDotPath(found.path);
    if (found.type === 'CREATE') return { path, change: 'added', second: brief(found.value) } as const;
    if (found.type === 'REMOVE') return { path, change: 'removed', first: brief(found.oldValue) } as const;
    if (path === 'body' && typeof a.body === 'string' && typeof b.body === 'string')
      return whereTextsPart(a.body, b.body);
    const change = typeOf(found.oldValue) === typeOf(found.value) ? 'changed' : 'retyped';
    return { path, change, first: brief(found.oldValue), second: brief(found.value) } as const;
  });
}

function comparable({ status, headers = {}, body }: Given) {
  const named = Object.entries(headers).map(
    ([name, value]) => [name.toLowerCase(), [value].flat().join(', ')] as const,
  );
  return {
    ...(status !== undefined && { status }),
    headers: Object.fromEntries(named.filter(([name]) => !EVER_CHANGING.test(name))),
    body: typeof body === 'string' ? parsed(body) : (body ?? null),
  };
}

/** Without prototypes, in which the comparison would find a field such as `constructor` on both sides. */
function bare<Value>(value: Value): Value {
  if (typeof value !== 'object' || value === null) return value;
  if (!Array.isArray(value)) Object.setPrototypeOf(value, null);
  for (const inner of Object.values(value)) bare(inner);
  return value;
}

function parsed(text: string): unknown {
  // Ids past 2^53 would round to the same number, so they are compared as their digits.
  const exact = text.replaceAll(/"(?:[^"\\]|\\.)*"|(?<![\d.])(-?\d{16,})(?![\d.eE])/g, (whole, digits) =>
    digits ? `"${whole}"` : whole,
  );
  try {
    return JSON.parse(exact);
  } catch {
    return text;
  }
}

function whereTextsPart(a: string, b: string) {
  let at = 0;
  while (a[at] === b[at]) at++;
  const before = a.slice(0, at).split('\n');
  const from = at - Math.min(before.at(-1)?.length ?? 0, 100);
  const [first, second] = [a, b].map((text) => text.slice(from, from + LONGEST_VALUE));
  return { path: `body, from line ${before.length}`, change: 'changed', first, second } as const;
}

function typeOf(value: unknown): string {
  return Object.prototype.toString.call(value);
}

function brief(value: unknown): unknown {
  const json = JSON.stringify(value);
  return json.length > LONGEST_VALUE ? shortened(json, LONGEST_VALUE) : value;
}
