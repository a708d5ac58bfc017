import { z } from 'zod';
import type { Mount, Port } from '../results.ts';
import { Mapping } from './document.ts';

const Scalar = z.union([z.string(), z.number(), z.boolean()]).transform(String);
const SHORT_PORT =
  /^(?:(?:(\[[\da-f:]+\]|[\d.]{7,}|[\da-f]*:[\da-f:]+):)?([\d-]*):)?([\d-]+)(?:\/(tcp|udp|sctp))?$/i;
const LongPort = z.object({
  host_ip: Scalar.optional(),
  published: Scalar.optional(),
  target: Scalar,
  protocol: Scalar.optional(),
});
const SHORT_MOUNT = /^(?:((?:[a-z]:(?=[\\/].*:[\\/]))?[^:]+):)?([^:]+)(?::([\w,]+))?$/i;
const LongMount = z.object({
  type: z.string().default('volume'),
  source: Scalar.optional(),
  target: z.string(),
  read_only: Scalar.optional(),
});

export function textOf(value: unknown): string | null {
  return Scalar.safeParse(value).data ?? null;
}

export function mappingOf(value: unknown): Mapping {
  return Mapping.safeParse(value).data ?? {};
}

export function listOf(value: unknown): unknown[] {
  return Array.isArray(value) ? value : [];
}

/** The names in a list, in a list of `{source}`, or among a mapping's keys. */
export function namesOf(value: unknown): string[] {
  if (!Array.isArray(value)) return Object.keys(mappingOf(value));
  return value.flatMap((item) => textOf(item) ?? textOf(mappingOf(item).source) ?? []);
}

/** From a mapping, or a list of `KEY=value`. A key alone takes its value from the shell. */
export function environmentOf(value: unknown): [key: string, value: string | null][] {
  if (!Array.isArray(value))
    return Object.entries(mappingOf(value)).map(([key, given]) => [key, textOf(given)]);
  return namesOf(value).map((entry) => {
    const [key = '', ...rest] = entry.split('=');
    return [key, rest.length > 0 ? rest.join('=') : null];
  });
}

/** In the short or the long form. Undefined if it is neither. */
export function portOf(value: unknown): Port | undefined {
  const [, host_ip, published, target, protocol] = SHORT_PORT.exec(textOf(value) ?? '') ?? [];
  const given = LongPort.safeParse(target ? { host_ip, published, target, protocol } : value).data;
  const inside = rangeOf(given?.target);
  const outside = given?.published && given.published !== '0' ? rangeOf(given.published) : null;
  if (!given || !inside || outside === undefined) return undefined;
  if (outside && inside.count > 1 && outside.count !== inside.count) return undefined;
  return {
    hostIp: given.host_ip ?? null,
    published: outside?.first ?? null,
    ...(outside && outside.count > inside.count && { publishedUpTo: outside.first + outside.count - 1 }),
    target: inside.first,
    count: inside.count,
    protocol: given.protocol?.toLowerCase() ?? 'tcp',
  };
}

function rangeOf(text = '') {
  const [first = 0, last = first] = /^\d+(?:-\d+)?$/.test(text) ? text.split('-').map(Number) : [];
  return first >= 1 && first <= last && last <= 65_535 ? { first, count: last - first + 1 } : undefined;
}

/** In the short or the long form. Undefined if it is neither. */
export function mountOf(value: unknown): Mount | undefined {
  if (typeof value !== 'string') {
    const long = LongMount.safeParse(value).data;
    return (
      long && {
        type: long.type,
        source: long.source ?? null,
        target: long.target,
        readOnly: long.read_only === 'true',
      }
    );
  }
  const [, source, target, modes = ''] = SHORT_MOUNT.exec(value) ?? [];
  if (target === undefined) return undefined;
  const type = /^(?:[./~\\$]|[a-z]:)/i.test(source ?? '') ? 'bind' : 'volume';
  return { type, source: source ?? null, target, readOnly: modes.split(',').includes('ro') };
}
