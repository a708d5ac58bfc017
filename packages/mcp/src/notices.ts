import type { ServerNotifier } from '@modelcontextprotocol/server';
import { tooLarge } from '@tutti/core';
import type { Envelope } from '@tutti/events';
import { type Caller, seesProject } from '@tutti/identity';
import { type Connection, quietly } from './connection.ts';
import { asProtocolError, type McpDoor } from './door.ts';
import { offered, outsideOwnerOf, uriOf } from './resources.ts';
import { checkExists } from './subscriptions.ts';

const MOST_SUBSCRIPTIONS = 500;
const LONGEST_URI = 2_000;
/** Changes within this long make one notice. */
const NOTICE_MS = 50;

const isInTheirProject = (caller: Caller, { projectId }: Envelope) =>
  projectId !== undefined && seesProject(caller, projectId);

function isTheirs({ actor }: Caller, { payload }: Envelope): boolean {
  const keyId = 'keyId' in payload ? payload.keyId : undefined;
  return 'userId' in payload && payload.userId === actor.id && keyId === actor.agent;
}

/** Tells of changes to what is behind a door, until the function that it returns is called. */
export function watchDoor(door: McpDoor, notify: ServerNotifier): () => void {
  const { suite, endpoint, caller } = door;
  const resources = offered(door);

  const changed = new Set<string>();
  let timer: NodeJS.Timeout | undefined;
  const flush = () => {
    for (const uri of changed) notify.resourceUpdated(uri);
    changed.clear();
    timer = undefined;
  };

  const subscriptions = [
    ...resources.map((resource) =>
      suite.bus.subscribePattern(resource.changesOn, (_event, _payload, envelope) => {
        if (!envelope || !(resource.personal ? isTheirs : isInTheirProject)(caller, envelope)) return;
        changed.add(uriOf(resource, envelope.projectId));
        timer ??= setTimeout(flush, NOTICE_MS).unref();
      }),
    ),
    suite.bus.subscribePattern('workspace:project-*', (_event, _payload, envelope) => {
      if (resources.some(({ personal }) => !personal) && seesProject(caller, envelope?.projectId))
        notify.resourcesChanged();
    }),
    suite.registry.outside.onChange((server) => {
      if (!endpoint.outside.includes(server)) return;
      notify.toolsChanged();
      notify.promptsChanged();
      notify.resourcesChanged();
    }),
  ];
  return () => {
    clearTimeout(timer);
    for (const unsubscribe of subscriptions) unsubscribe();
  };
}

/**
 * Sends notices down a lasting connection, until the function that it returns is called. Older clients
 * say what they want with `resources/subscribe`; for newer ones the SDK does the filtering.
 */
export function sendNotices(connection: Connection, era: 'legacy' | 'modern'): () => void {
  const { server, door } = connection;
  const wanted = new Set<string>();

  for (const method of ['resources/subscribe', 'resources/unsubscribe'] as const) {
    server.setRequestHandler(method, async ({ params: { uri } }, context) => {
      const wants = method === 'resources/subscribe';
      if (wants && uri.length > LONGEST_URI)
        throw asProtocolError(tooLarge('The URI', `${LONGEST_URI} characters`));
      if (wants && !wanted.has(uri) && wanted.size >= MOST_SUBSCRIPTIONS)
        throw asProtocolError(tooLarge('The list of subscriptions', String(MOST_SUBSCRIPTIONS)));
      const owner = await outsideOwnerOf(connection, context, uri);
      if (wants) await checkExists(connection, context, uri, owner);
      await owner?.watch(uri, connection.party(context), wants).catch((error: unknown) => {
        throw asProtocolError(error);
      });
      if (wants) wanted.add(uri);
      else wanted.delete(uri);
      return {};
    });
  }

  return watchDoor(door, {
    resourceUpdated(uri) {
      if (era === 'modern' || wanted.has(uri)) quietly(server.sendResourceUpdated({ uri }));
    },
    resourcesChanged: () => quietly(server.sendResourceListChanged()),
    toolsChanged: () => quietly(server.sendToolListChanged()),
    promptsChanged: () => quietly(server.sendPromptListChanged()),
  });
}
