import { defineServer } from '@tutti/core';
import type { Gateway } from '../gateway.ts';
import { migrations } from '../migrations.ts';
import { publishes } from './context.ts';
import { editingTools } from './editing.ts';
import { membershipTools } from './membership.ts';
import { observationTools } from './observation.ts';
import { signInTools } from './signing-in.ts';

/** The built-in server through which a gateway is managed. */
export function gatewayServer(gateway: Gateway) {
  return defineServer({
    name: 'gateway',
    description: 'Runs outside MCP servers as members of the suite.',
    publishes,
    migrations: migrations(gateway.secrets),
    tools: [
      ...observationTools(gateway),
      ...membershipTools(gateway),
      ...editingTools(gateway),
      ...signInTools(gateway),
    ],
  });
}
