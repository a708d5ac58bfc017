import { defineTool } from '@tutti/core';
import { z } from 'zod';
import { summarise } from '../config/launch.ts';
import type { Gateway } from '../gateway.ts';
import { Name } from './context.ts';
import { Summary } from './preview.ts';

const Entry = z.object({ at: z.string(), text: z.string() });

/** Tools that show how the outside servers are doing, in the process that is asked. */
export function observationTools(gateway: Gateway) {
  const listOutsideServers = defineTool({
    name: 'list-outside-servers',
    description: 'List the outside MCP servers, with what each runs and its state.',
    effect: 'reads',
    role: 'admin',
    input: z.strictObject({}),
    output: z.object({
      servers: z.array(
        Summary.extend({
          source: z.enum(['config', 'settings']),
          enabled: z.boolean(),
          status: z.enum(['running', 'starting', 'failed', 'needs-sign-in', 'off']),
          toolCount: z.int(),
          missingScope: z
            .string()
            .nullable()
            .describe('What it has asked for, which a new sign-in would grant.'),
        }),
      ),
    }),
    async run() {
      await gateway.sync();
      const servers = [...gateway.members].map(async ([name, { entry, source, enabled, supervisor }]) => {
        const { status, problem = null, about, journal } = supervisor;
        const { runs, variables } = summaryOf(entry);
        return {
          name,
          runs: journal.hide(runs),
          variables,
          source,
          enabled,
          status,
          problem,
          toolCount: about.tools.length,
          missingScope: await gateway.missingScopeOf(name),
        };
      });
      return { servers: await Promise.all(servers) };
    },
  });

  const getOutsideServerLog = defineTool({
    name: 'get-outside-server-log',
    description:
      'The latest that an outside server printed and logged and, if asked, the JSON-RPC on its connections, handshakes included.',
    effect: 'reads',
    role: 'admin',
    secrets: ['output', 'messages'],
    input: z.strictObject({
      name: Name,
      includeMessages: z.boolean().default(false),
      limit: z.int().min(1).max(400).default(50).describe('How many of the latest of each.'),
    }),
    output: z.object({
      output: z.array(Entry),
      messages: z.array(Entry.extend({ connection: z.int(), direction: z.enum(['sent', 'received']) })),
    }),
    async run({ name, includeMessages, limit }) {
      const { journal } = gateway.member(name).supervisor;
      return {
        output: journal.output.slice(-limit),
        messages: includeMessages ? journal.messages.slice(-limit) : [],
      };
    },
  });

  return [listOutsideServers, getOutsideServerLog] as const;
}

/** An entry that cannot be read has that as its problem, and nothing to show here. */
function summaryOf(entry: unknown): ReturnType<typeof summarise> {
  try {
    return summarise(entry);
  } catch {
    return { runs: '', variables: [] };
  }
}
