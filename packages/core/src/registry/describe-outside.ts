import { createHash } from 'node:crypto';
import { SECRET_NAME } from '@tutti/events';
import type { ServerDescription } from '../declare/description.ts';
import { OUTSIDE_TOOL, type OutsideServer } from '../declare/outside-server.ts';

const LONGEST_NAME = 60;
const HASH_LENGTH = 6;

export function describeOutside({ name, status, about }: OutsideServer): ServerDescription {
  return {
    name,
    description: about.title ? `${about.title}, an outside server.` : 'An outside server.',
    group: 'outside',
    role: 'pass-through',
    status,
    tools: about.tools.map(({ name, title, description, annotations, inputSchema, outputSchema }) => ({
      name,
      description: description ?? title ?? '',
      role: OUTSIDE_TOOL.role,
      audience: 'general',
      annotations: annotations ?? {},
      secrets: Object.keys(inputSchema.properties ?? {}).filter((argument) => SECRET_NAME.test(argument)),
      inputSchema: { properties: {}, ...inputSchema },
      outputSchema: { properties: {}, ...outputSchema, type: 'object' },
    })),
    publishes: [],
    subscribes: [],
    reactions: [],
    calls: [],
    reads: [],
  };
}

/** `SERVER__NAME`, for a group. One that a client would refuse is cut, and kept unique by a hash. */
export function qualified(server: string, name: string, longest = LONGEST_NAME): string {
  const whole = `${server}__${name}`;
  const safe = whole.replaceAll(/[^\w-]/g, '_');
  if (safe === whole && whole.length <= longest) return whole;
  const hash = createHash('sha256').update(whole).digest('hex').slice(0, HASH_LENGTH);
  return `${safe.slice(0, Math.max(longest - HASH_LENGTH - 1, `${server}__`.length))}_${hash}`;
}
