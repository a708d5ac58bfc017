export { findTools } from './discovery.ts';
export type { McpDoor } from './door.ts';
export { endpointFor } from './endpoint.ts';
export { createMcpServer, createMcpSession } from './mcp-server.ts';
export { watchDoor } from './notices.ts';
export { thoseUp } from './passthrough.ts';
export { refusalToListen } from './subscriptions.ts';
