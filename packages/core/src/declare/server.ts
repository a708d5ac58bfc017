import type { EventName } from '@tutti/events';
import type { Migration } from '@tutti/store';
import type { z } from 'zod';
import type { BulkWork } from './bulk-work.ts';
import type { Call } from './call.ts';
import type { Guard } from './guard.ts';
import type { Job } from './job.ts';
import type { Linkable } from './linkable.ts';
import type { Prompt } from './prompt.ts';
import type { Reaction } from './reaction.ts';
import type { Resource } from './resource.ts';
import type { Settings } from './settings.ts';
import type { Tool } from './tool.ts';
import type { Task, Webhook } from './unattended.ts';
import type { Objection, Undo } from './undo.ts';
import type { View } from './view.ts';

type ToolPublishing<Published extends EventName> = Tool<string, z.ZodObject, z.ZodObject, Published>;

type ToolsByKind = Readonly<Record<string, Tool>>;

export interface Server<
  Name extends string = string,
  Tools extends readonly Tool[] = readonly Tool[],
  Exporters = ToolsByKind,
> {
  readonly name: Name;
  readonly description: string;
  /** The MCP endpoint that serves it together with others. */
  readonly group?: 'team' | 'dev';
  readonly tools: Tools;
  /** The tools that take in a file's rows, by their kind. They need not be among `tools`. */
  readonly importers?: ToolsByKind;
  /** The same for the rows of an export. */
  readonly exporters?: Exporters;
  readonly publishes: readonly EventName[];
  readonly reactions: readonly Reaction[];
  /** Where in the log its reactions begin when it is new: `beginning` to build a read model, `now` to tell or act. */
  readonly startFrom: 'beginning' | 'now';
  readonly guards: readonly Guard[];
  readonly jobs: readonly Job[];
  readonly bulkWork: readonly BulkWork[];
  readonly undo: readonly Undo[];
  /** What it has built on others' changes, which keeps them from being taken back. */
  readonly objections: readonly Objection[];
  /** Whether all that its tools change lies in their transaction, so that a dry run may call them and roll back. */
  readonly transactional?: boolean;
  readonly calls: readonly Call[];
  /** The views that it publishes. */
  readonly views: readonly View[];
  /** Others' views that its tools read. */
  readonly reads: readonly View[];
  readonly resources: readonly Resource[];
  readonly prompts: readonly Prompt[];
  readonly migrations: readonly Migration[];
  readonly settings?: Settings;
  readonly linkable?: Linkable;
  readonly tasks: readonly Task[];
  readonly webhooks: readonly Webhook[];
}

export interface ServerDefinition<Name extends string, Tools, Published extends EventName, Exporters>
  extends Pick<Server<Name>, 'name' | 'description' | 'group' | 'settings' | 'linkable' | 'transactional'>,
    Partial<
      Pick<
        Server,
        | 'startFrom'
        | 'objections'
        | 'calls'
        | 'views'
        | 'reads'
        | 'resources'
        | 'prompts'
        | 'migrations'
        | 'tasks'
        | 'webhooks'
      >
    > {
  /** A tool or reaction that could publish anything else does not compile. */
  readonly publishes?: readonly Published[];
  readonly tools: Tools & readonly ToolPublishing<NoInfer<Published>>[];
  readonly importers?: Readonly<Record<string, ToolPublishing<NoInfer<Published>>>>;
  readonly exporters?: Exporters;
  /** How its changes are taken back. One that is not covered is listed as irreversible. */
  readonly undo?: readonly Undo<NoInfer<Published>>[];
  readonly guards?: readonly Guard<NoInfer<Published>>[];
  readonly jobs?: readonly Job<z.ZodObject, NoInfer<Published>>[];
  readonly bulkWork?: readonly BulkWork<z.ZodObject, NoInfer<Published>>[];
  /** At most one for each event. */
  readonly reactions?: readonly Reaction<NoInfer<Published>>[];
}

export function defineServer<
  const Name extends string,
  const Tools extends readonly Tool[],
  const Published extends EventName = never,
  Exporters extends ToolsByKind = Record<never, never>,
>(definition: ServerDefinition<Name, Tools, Published, Exporters>): Server<Name, Tools, Exporters> {
  const server = {
    publishes: [],
    reactions: [],
    startFrom: 'beginning' as const,
    guards: [],
    jobs: [],
    bulkWork: [],
    undo: [],
    objections: [],
    calls: [],
    views: [],
    reads: [],
    resources: [],
    prompts: [],
    migrations: [],
    tasks: [],
    webhooks: [],
    ...definition,
  };
  const twice = subscriptionsOf(server).find((event, index, all) => all.indexOf(event) !== index);
  if (twice) throw new Error(`${server.name} has two reactions to ${twice}. Merge them.`);
  return server;
}

export function subscriptionsOf(server: Server): EventName[] {
  return server.reactions.flatMap((reaction) => reaction.on);
}

/** The arguments and results of some servers' tools, by name, for typed clients. */
export type ApiOf<Servers extends Server> = {
  [S in Servers as S['name']]: {
    [T in S['tools'][number] as T['name']]: {
      input: z.input<T['input']>;
      output: z.output<T['output']> & { degraded?: string[] };
    };
  };
};

/** The tool with which one of some servers exports a kind of row. */
export type ExporterOf<Servers extends Server, Kind extends string> = Servers extends {
  exporters?: infer Own;
}
  ? Kind extends keyof Own
    ? Own[Kind]
    : never
  : never;
