import { type Audience, type Registry, type Server } from '@tutti/core';

/** What one MCP connection is offered. */
export interface Endpoint {
  readonly name: string;
  /** Its built-in servers. */
  readonly servers: readonly Server[];
  /** The names of its outside servers, which may come and go while a connection lasts. */
  readonly outside: readonly string[];
  /** Whose tools it lists. Its servers' other tools can be called all the same. */
  readonly audiences: readonly Audience[];
  /** Whether `find-tools` and `call-tool` reach the rest of the suite from here. */
  readonly reachesAll: boolean;
  /** Whether it leaves out all that a model can do without, since clients send the list with every request. */
  readonly isLean?: boolean;
  /** By default, a line on each of its servers. */
  readonly instructions?: string;
}

const WORKING_LOOP = `Tutti is your team's board. Use it when you are asked to work on its tasks:
1. claim-task takes the task that you name, or the next one. Its answer has the story, criteria, comments and any review note.
2. Do the work. At each milestone, report-progress in one line.
3. If you need a decision, ask-person, then wait-for-answer until it is answered. Do not guess.
4. finish-run with a summary and links. That moves the task to In review, where a person judges it.
If you are told that your run is stopped, leave a summary with finish-run and end your work.
If a call is held for approval, wait-for-answer gives its result.
list-inbox, or the resource tutti://inbox, has the tasks that you are given and the comments that name you.
who-am-i gives your projects and what is left of your cost limits. For anything else, use find-tools, then call-tool.`;

/** A server or a group by name, or `agent` for an agent's working loop. With no name: the team's servers, and a way to all the others. */
export function endpointFor(registry: Registry, name?: string): Endpoint {
  const group = registry.groups.get(name ?? 'team');
  const isKnown = name === undefined || registry.isTaken(name) || registry.outsideServer(name);
  if (name === 'agent' && !isKnown) {
    const servers = registry.running.filter(({ tools }) =>
      tools.some(({ audience }) => audience === 'agent'),
    );
    return {
      name,
      servers,
      outside: [],
      audiences: ['agent'],
      reachesAll: true,
      isLean: true,
      instructions: WORKING_LOOP,
    };
  }
  if (name !== undefined && !group && !registry.outsideServer(name)) registry.server(name);
  const members = group ?? [name ?? ''];
  return {
    name: name ?? 'tutti',
    servers: registry.running.filter((server) => members.includes(server.name)),
    outside: members.filter((member) => !registry.isTaken(member)),
    audiences: group ? ['agent', 'general'] : ['agent', 'general', 'dashboard'],
    reachesAll: name === undefined,
  };
}
