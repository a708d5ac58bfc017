import type { IncomingMessage } from 'node:http';
import { unescape as decode } from 'node:querystring';

/** `/mcp`, `/mcp/SERVER` and `/mcp/GROUP`, each with `/sse` for the older transport. */
const MCP_PATH = /^\/mcp(?:\/([^/]+))??(\/sse)?\/?$/i;

export interface McpPath {
  path: string;
  query: string;
  name: string | undefined;
  isSse: boolean;
}

export function mcpPathOf({ url = '' }: IncomingMessage): McpPath | undefined {
  const [path = '', query = ''] = url.split('?', 2);
  const [isMcp, name, sse] = MCP_PATH.exec(path) ?? [];
  return isMcp ? { path, query, name: name && decode(name), isSse: sse !== undefined } : undefined;
}
