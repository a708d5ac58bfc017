export const CLIENTS = ['claude-code', 'codex', 'gemini'] as const;
export type ClientName = (typeof CLIENTS)[number];

export const TITLES: Record<ClientName, string> = {
  'claude-code': 'Claude Code',
  codex: 'Codex',
  gemini: 'Gemini CLI',
};

/** What Tutti's MCP server is called in a client's settings, and so in its hooks. */
export const SERVER_NAME = 'tutti';

/** The name of one of Tutti's tools, from the name that a client gives it: `mcp__tutti__X`, or in Gemini CLI `mcp_tutti_X`. */
export function ownToolIn(name: string): string | undefined {
  // Codex writes a hyphen as an underscore.
  return /^mcp_(_?)tutti_\1(.+)$/.exec(name)?.[2]?.replaceAll('_', '-');
}
