import { z } from 'zod';
import { IdempotencyKey } from '../declare/arguments/schemas.ts';
import { ObjectSchema, type ServerDescription, type ToolDescription } from '../declare/description.ts';
import type { Server } from '../declare/server.ts';
import type { Tool } from '../declare/tool.ts';

export function describeServer(server: Server, status: ServerDescription['status']): ServerDescription {
  const reactions = server.reactions.map(
    ({ on, effect, select }): ServerDescription['reactions'][number] => ({ on: select ? ['*'] : on, effect }),
  );
  return {
    name: server.name,
    description: server.description,
    group: server.group ?? null,
    role: roleOf(server),
    status,
    tools: server.tools.map(describeTool),
    publishes: server.publishes,
    subscribes: reactions.flatMap(({ on }) => on),
    reactions,
    calls: server.calls.map((call) => ({ server: call.server, tool: call.tool })),
    reads: server.reads.map((view) => ({ server: view.server, view: view.name })),
  };
}

function roleOf({ publishes, reactions }: Server): ServerDescription['role'] {
  if (publishes.length > 0) return reactions.length > 0 ? 'bidirectional' : 'publisher';
  return reactions.length > 0 ? 'subscriber' : 'pass-through';
}

const Degraded = z.array(z.string()).optional().describe('What this answer lacks, and why.');
const described = new WeakMap<Tool, ToolDescription>();

/** Built on first use and kept: making JSON Schemas is slow, and a single call needs none. */
export function describeTool(tool: Tool): ToolDescription {
  const {
    name,
    description,
    role,
    openToClients = false,
    audience,
    annotations,
    secrets,
    effect,
    input,
    output,
  } = tool;
  const keyed = effect === 'reads' ? input : input.safeExtend({ idempotencyKey: IdempotencyKey.optional() });
  const result = described.get(tool) ?? {
    name,
    description,
    role,
    openToClients,
    audience,
    annotations,
    secrets,
    inputSchema: jsonSchemaOf(keyed, 'input'),
    outputSchema: jsonSchemaOf(output.safeExtend({ degraded: Degraded }), 'output'),
  };
  described.set(tool, result);
  return result;
}

/** OpenAI refuses a whole request for a pattern with a lookaround or a Unicode class. Arguments are still checked by it. */
const UNPORTABLE = /\(\?<?[=!]|\\[pP]\{/;

/** Leaves out what would only spend a model's context, and `$schema`, which older clients choke on. */
export function jsonSchemaOf(schema: z.ZodObject, io: 'input' | 'output'): z.infer<typeof ObjectSchema> {
  const { $schema: _, ...json } = z.toJSONSchema(schema, {
    io,
    override({ jsonSchema }) {
      if (jsonSchema.format || UNPORTABLE.test(jsonSchema.pattern ?? '')) delete jsonSchema.pattern;
      if (jsonSchema.minimum === Number.MIN_SAFE_INTEGER) delete jsonSchema.minimum;
      if (jsonSchema.maximum === Number.MAX_SAFE_INTEGER) delete jsonSchema.maximum;
    },
  });
  return ObjectSchema.parse(json);
}
