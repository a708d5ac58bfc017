import type { IncomingMessage } from 'node:http';
import { unescape as decode } from 'node:querystring';

/** `/mcp`, `/mcp/SERVER` and `/mcp/GROUP`, each with `/sse` for the older transport. */
const MCP_PATH = /^\/mcp(?:\/([^/]+))??(\/sse)?\/?$/i;

export interface McpPath {
  url: URL;
  name: string | undefined;
  isSse: boolean;
}

export function mcpPathOf({ url: target = '' }: IncomingMessage): McpPath | undefined {
  const url = URL.parse(target, 'http://localhost');
  const [isMcp, name, sse] = MCP_PATH.exec(url?.pathname ?? '') ?? [];
  return url && isMcp ? { url, name: name && decode(name), isSse: sse !== undefined } : undefined;
}
