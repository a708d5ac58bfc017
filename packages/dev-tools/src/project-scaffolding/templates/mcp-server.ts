import { onNode, type Template } from './template.ts';

export const mcpServer: Template = {
  description: 'An MCP server over stdio with one tool, tested through a real client.',
  scripts: onNode.scripts,
  dependencies: { '@modelcontextprotocol/server': '^2.6.0', zod: '^4.6.7' },
  devDependencies: { ...onNode.devDependencies, '@modelcontextprotocol/client': '^2.6.0' },
  files: (name) => ({
    ...onNode.configs,
    'src/index.ts': `import { StdioServerTransport } from '@modelcontextprotocol/server/stdio';
import { createServer } from './server.js';

// Standard output carries the protocol, so log with console.error.
await createServer().connect(new StdioServerTransport());
`,
    'src/server.ts': `import { McpServer } from '@modelcontextprotocol/server';
import { z } from 'zod';

export function createServer(): McpServer {
  const server = new McpServer({ name: '${name}', version: '0.1.0' });

  server.registerTool(
    'greet',
    { description: 'Greet someone by name.', inputSchema: z.object({ name: z.string() }) },
    async ({ name }) => ({ content: [{ type: 'text', text: \`Hello, \${name}!\` }] }),
  );

  return server;
}
`,
    'src/server.test.ts': `import { Client, InMemoryTransport } from '@modelcontextprotocol/client';
import { expect, it } from 'vitest';
import { createServer } from './server.js';

it('greets through a client', async () => {
  const [clientEnd, serverEnd] = InMemoryTransport.createLinkedPair();
  const client = new Client({ name: 'test', version: '0.1.0' });
  await createServer().connect(serverEnd);
  await client.connect(clientEnd);

  const { content } = await client.callTool({ name: 'greet', arguments: { name: 'Ada' } });

  expect(content).toEqual([{ type: 'text', text: 'Hello, Ada!' }]);
  await client.close();
});
`,
  }),
};
