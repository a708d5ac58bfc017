import { ToolError } from '@tutti/core';
import { messageOf } from '@tutti/store';
import { z } from 'zod';
import { summarise } from '../config/launch.ts';
import type { Gateway } from '../gateway.ts';

export const Summary = z.object({
  name: z.string(),
  runs: z.string().describe('Its command line or its URL, with variables as they were written.'),
  variables: z.array(z.string()).describe('The names of its variables or headers.'),
  problem: z.string().nullable(),
});

/** Refuses an entry that cannot be read. One that cannot start yet, for want of a variable say, has a `problem`. */
export function previewOf(gateway: Gateway, name: string, entry: unknown): z.infer<typeof Summary> {
  const summary = { name, ...about(name, () => summarise(entry)) };
  try {
    gateway.launchOf(name, entry);
    return { ...summary, problem: null };
  } catch (error) {
    return { ...summary, problem: messageOf(error) };
  }
}

export function about<Value>(subject: string, read: () => Value): Value {
  try {
    return read();
  } catch (error) {
    throw new ToolError('invalid_argument', `${subject}: ${messageOf(error)}`);
  }
}
