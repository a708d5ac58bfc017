import { z } from 'zod';
import { defineMembersEvent } from '../define-event.ts';

const server = { server: z.string() };

export const gatewayEvents = {
  'gateway:server-added': defineMembersEvent('An outside server was added.', server),
  'gateway:server-updated': defineMembersEvent("An outside server's entry was edited.", server),
  'gateway:server-removed': defineMembersEvent('An outside server was removed.', server),
  'gateway:server-toggled': defineMembersEvent('An outside server was turned on or off.', {
    ...server,
    enabled: z.boolean(),
  }),
  'gateway:restart-requested': defineMembersEvent(
    'Someone restarted an outside server, or signed in to it.',
    server,
  ),
  'gateway:server-changed': defineMembersEvent("An outside server's state or tools changed.", {
    ...server,
    status: z.string(),
    toolCount: z.int(),
  }),
};
