import type { Me } from '@tutti/server/api';

type Command = NonNullable<Me['stdio']>;

export interface Client {
  name: string;
  /** Where its configuration goes. */
  file: string;
  /** How the configuration refers to the key. One that may end up in a repository never holds the key itself. */
  key: { from: 'variable' | 'prompt'; reference: string } | { from: 'file' };
  /** Whether it can reach a server over HTTP, and not only start one. */
  speaksHttp: boolean;
  config: (server: { type: string }) => unknown;
}

export const CLIENTS: [Client, ...Client[]] = [
  {
    name: 'Claude Desktop',
    file: 'claude_desktop_config.json (Settings › Developer › Edit Config), then restart Claude Desktop',
    key: { from: 'file' },
    speaksHttp: false,
    config: ({ type: _, ...tutti }) => ({ mcpServers: { tutti } }),
  },
  {
    name: 'Claude Code',
    file: ".mcp.json in your repository's root",
    key: { from: 'variable', reference: '${TUTTI_API_KEY}' },
    speaksHttp: true,
    config: (tutti) => ({ mcpServers: { tutti } }),
  },
  {
    name: 'Cursor',
    file: '~/.cursor/mcp.json, or .cursor/mcp.json for one repository',
    key: { from: 'variable', reference: '${env:TUTTI_API_KEY}' },
    speaksHttp: true,
    config: ({ type, ...rest }) => ({ mcpServers: { tutti: type === 'stdio' ? { type, ...rest } : rest } }),
  },
  {
    name: 'VS Code',
    file: '.vscode/mcp.json',
    key: { from: 'prompt', reference: '${input:tutti-key}' },
    speaksHttp: true,
    config: (tutti) => ({
      inputs: [{ type: 'promptString', id: 'tutti-key', description: 'Tutti API key', password: true }],
      servers: { tutti },
    }),
  },
];

export const overStdio = ({ command, args, env }: Command, key: string) => ({
  type: 'stdio',
  command,
  args: args.toSpliced(args.indexOf('stdio') + 1, 0, 'agent'),
  env: { ...env, TUTTI_API_KEY: key },
});

export const overHttp = (key: string) => ({
  type: 'http',
  url: `${location.origin}/mcp/agent`,
  headers: { Authorization: `Bearer ${key}` },
});
