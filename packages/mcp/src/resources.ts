import { ResourceNotFoundError, type ServerContext, UriTemplate } from '@modelcontextprotocol/server';
import { type Server as Declaration, type OutsideServer, type Resource } from '@tutti/core';
import { mayCall, readProjects } from '@tutti/identity';
import type { Connection } from './connection.ts';
import { type McpDoor, resultOf } from './door.ts';
import { forward, gather, outsideBehind, soleOutside } from './passthrough.ts';

const MIME_TYPE = 'application/json';

export const uriOf = ({ name, personal }: Resource, projectId?: string) =>
  personal ? `tutti://${name}` : `tutti://projects/${projectId}/${name}`;

/** The built-in resources behind a door. One is for those who may call the tool that gives it. */
export function offered({ endpoint, caller }: McpDoor) {
  const mayRead = ({ name, tools }: Declaration, toolName: string) =>
    tools.some((tool) => tool.name === toolName && mayCall(caller, name, tool));
  return endpoint.servers.flatMap((server) =>
    server.resources
      .filter(({ tool }) => mayRead(server, tool))
      .map((resource) => ({ ...resource, server: server.name })),
  );
}

export function serveResources(connection: Connection): void {
  const { server, door } = connection;

  server.setRequestHandler('resources/list', async (_request, context) => {
    const projects = (await readProjects(door.suite.store.db, door.caller)).filter(
      ({ archived }) => !archived,
    );
    const own = [...projects, undefined].flatMap((project) =>
      offered(door)
        .filter(({ personal }) => (project ? !personal : personal))
        .map((resource) => ({
          uri: uriOf(resource, project?.id),
          name: `${project?.name ?? 'Your'} ${resource.name}`,
          description: resource.description,
          mimeType: MIME_TYPE,
        })),
    );
    return { resources: [...own, ...(await outsideResources(connection, context)).map(({ item }) => item)] };
  });

  server.setRequestHandler('resources/templates/list', async (_request, context) => {
    const own = offered(door)
      .filter(({ personal }) => !personal)
      .map((resource) => ({
        uriTemplate: uriOf(resource, '{projectId}'),
        name: resource.name,
        description: resource.description,
        mimeType: MIME_TYPE,
      }));
    return {
      resourceTemplates: [...own, ...(await outsideTemplates(connection, context)).map(({ item }) => item)],
    };
  });

  server.setRequestHandler('resources/read', async ({ params }, context) => {
    const { uri } = params;
    const owner = await outsideOwnerOf(connection, context, uri);
    if (owner)
      return connection.converse(context, (channel) => forward(owner, 'resources/read', params, channel));

    const [, projectName = ''] = /^tutti:\/\/projects\/([\w-]+)\//.exec(uri) ?? [];
    const resource = offered(door).find((candidate) => uriOf(candidate, projectName) === uri);
    if (!resource) throw new ResourceNotFoundError(uri);
    const caller = connection.caller(context);
    const outcome = await door.suite.call({
      server: resource.server,
      tool: resource.tool,
      args: resource.personal ?? { projectName },
      caller,
    });
    if (!outcome.ok && outcome.error.code === 'not_found') throw new ResourceNotFoundError(uri);
    return { contents: [{ uri, mimeType: MIME_TYPE, text: JSON.stringify(resultOf(outcome)) }] };
  });
}

/** In a group, a URI keeps its form, and belongs to the first member that lists it or has a template for it. */
export async function outsideOwnerOf(
  connection: Connection,
  context: ServerContext,
  uri: string,
): Promise<OutsideServer | undefined> {
  const sole = soleOutside(connection.door);
  if (sole || uri.startsWith('tutti://')) return sole;
  const members = outsideBehind(connection.door);
  if (members.length <= 1) return members[0];

  const listed = (await outsideResources(connection, context)).find(({ item }) => item.uri === uri);
  const fits = (template: string) => template === uri || new UriTemplate(template).match(uri) !== null;
  return (listed ?? (await outsideTemplates(connection, context)).find(({ item }) => fits(item.uriTemplate)))
    ?.server;
}

export function outsideResources(connection: Connection, context: ServerContext) {
  return gather(connection, context, 'resources/list', ({ resources }) => resources);
}

function outsideTemplates(connection: Connection, context: ServerContext) {
  return gather(
    connection,
    context,
    'resources/templates/list',
    ({ resourceTemplates }) => resourceTemplates,
  );
}
