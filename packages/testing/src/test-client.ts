import {
  Client,
  InMemoryTransport,
  type JsonSchemaType,
  type JsonSchemaValidator,
} from '@modelcontextprotocol/client';
import { AjvJsonSchemaValidator } from '@modelcontextprotocol/client/validators/ajv';
import { Result, type Suite } from '@tutti/core';
import { createMcpSession } from '@tutti/mcp';

const ajv = new AjvJsonSchemaValidator();
const compiled = new Map<string, JsonSchemaValidator<never>>();

/** Left alone, each client compiles every tool's output schema, which takes longer than most tests. */
const jsonSchemaValidator = {
  getValidator: (schema: JsonSchemaType) => (result: unknown) => {
    const key = JSON.stringify(schema);
    const validate = compiled.get(key) ?? ajv.getValidator<never>(schema);
    compiled.set(key, validate);
    return validate(result);
  },
};

/** A real MCP client, connected in memory to every running server as one person. */
export class TestClient {
  readonly mcp: Client;

  static async connect(suite: Suite, who: string | { keyId: string }): Promise<TestClient> {
    const actor = { id: typeof who === 'string' ? who : '', via: 'mcp' } as const;
    const caller = await suite.access.current({
      actor,
      keyId: typeof who === 'string' ? undefined : who.keyId,
    });
    const endpoint = {
      name: 'harness',
      servers: suite.registry.running,
      outside: [],
      audiences: ['agent', 'general', 'dashboard'] as const,
      reachesAll: true,
    };
    const [near, far] = InMemoryTransport.createLinkedPair();
    await createMcpSession({ suite, endpoint, caller, version: '0.0.0' }).connect(far);

    const client = new Client({ name: 'test-harness', version: '0.0.0' }, { jsonSchemaValidator });
    await client.connect(near);
    // Having seen the list, the client checks every result against its tool's output schema.
    await client.listTools();
    return new TestClient(client);
  }

  private constructor(mcp: Client) {
    this.mcp = mcp;
  }

  /** Gives the tool's structured result, or throws its error. */
  readonly call = async (tool: string, args: Result = {}): Promise<Result> => {
    const { isError, content, structuredContent } = await this.mcp.callTool({ name: tool, arguments: args });
    if (!isError) return Result.parse(structuredContent);
    throw new Refusal(content.map((block) => (block.type === 'text' ? block.text : '')).join(''));
  };
}

export class Refusal extends Error {}
