import { readProjects } from '@tutti/identity';
import { keyOf } from '@tutti/wording';
import type { Connection } from './connection.ts';
import { forward } from './passthrough.ts';
import { outsidePrompt } from './prompts.ts';
import { outsideOwnerOf } from './resources.ts';

const MOST_VALUES = 100;

export function serveCompletion(connection: Connection): void {
  const { server, door } = connection;
  server.setRequestHandler('completion/complete', async ({ params }, context) => {
    const { ref, argument } = params;
    const channel = connection.channel(context);
    if (ref.type === 'ref/prompt') {
      const prompt = await outsidePrompt(connection, context, ref.name);
      if (prompt)
        return forward(
          prompt.server,
          'completion/complete',
          { ...params, ref: { ...ref, name: prompt.name } },
          channel,
        );
    } else {
      const owner = await outsideOwnerOf(connection, context, ref.uri);
      if (owner) return forward(owner, 'completion/complete', params, channel);
    }

    // The built-in prompts and resources take one argument: a project.
    const projects = (await readProjects(door.suite.store.db, door.caller)).filter(
      ({ archived }) => !archived,
    );
    const candidates = {
      projectName: projects.map(({ name }) => name),
      projectId: projects.map(({ id }) => id),
    };
    const values = (new Map(Object.entries(candidates)).get(argument.name) ?? []).filter((value) =>
      keyOf(value).startsWith(keyOf(argument.value)),
    );
    return { completion: { values: values.slice(0, MOST_VALUES), total: values.length } };
  });
}
