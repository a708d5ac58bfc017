import { didYouMean, type Server } from '@tutti/core';
import { eventNames, isEventName } from '@tutti/events';
import { z } from 'zod';

const NAME = /^[a-z][a-z\d]*(-[a-z\d]+)*$/;

const Declared = z.object({
  name: z.string(),
  tools: z.array(z.unknown()),
  reactions: z.array(z.unknown()),
  migrations: z.array(z.unknown()),
});
const Module = z.object({ default: z.custom<Server>((value) => Declared.safeParse(value).success) });

/** Gives a module's server. No compiler need have seen it, so this repeats what the types would have said. */
export function checkPlugin(module: unknown, others: readonly Server[]): Server {
  const server = Module.safeParse(module).data?.default;
  if (!server) throw new Error('it exports no server. End it with "export default defineServer({ … })".');
  const { name, tools, reactions, guards, jobs, publishes, settings } = server;

  for (const given of [name, ...tools.map((tool) => tool.name)]) {
    if (!NAME.test(given)) throw new Error(`the name "${given}" must be lower-case words joined by hyphens.`);
  }
  if (name === 'gateway' || others.some((other) => other.name === name))
    throw new Error(`a server is named ${name} already.`);

  for (const tool of tools) {
    if (!tool.bind || !(tool.input instanceof z.ZodObject && tool.output instanceof z.ZodObject)) {
      throw new Error(`${tool.name} must come from defineTool, with a z.object as its input and its output.`);
    }
    const owner = others.find((other) => other.tools.some((theirs) => theirs.name === tool.name));
    if (owner) throw new Error(`${owner.name} has a tool named ${tool.name} already. Rename yours.`);
  }

  if (reactions.some((reaction) => !reaction.prepare))
    throw new Error('make each reaction with defineReaction.');
  if (guards.some((guard) => !guard.judge)) throw new Error('make each guard with defineGuard.');
  if (jobs.some((job) => !job.perform)) throw new Error('make each job with defineJob.');
  const events: readonly string[] = [...publishes, ...reactions.flatMap(({ on }) => on)];
  for (const event of events) {
    if (isEventName(event)) continue;
    const hint = didYouMean(event, eventNames) || ' Add it with declareEvents.';
    throw new Error(`there is no event "${event}".${hint}`);
  }

  for (const key of Object.keys(settings?.shape ?? {})) {
    const owner = others.find((other) => other.settings && key in other.settings.shape);
    if (owner) throw new Error(`${owner.name} has a setting named ${key} already. Rename yours.`);
  }
  return server;
}
