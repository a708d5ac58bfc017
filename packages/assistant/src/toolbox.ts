import type { JsonSchemaType } from '@modelcontextprotocol/server';
import { CfWorkerJsonSchemaValidator } from '@modelcontextprotocol/server/validators/cf-worker';
import {
  type Caller,
  didYouMean,
  parseArguments,
  qualified,
  type ServerDescription,
  type Suite,
  shortened,
  ToolError,
} from '@tutti/core';
import { findTools, thoseUp } from '@tutti/mcp';
import { z } from 'zod';
import type { OfferedTool } from './models/model.ts';
import { plainSchema } from './plain-schema.ts';
import { divide, type Secrecy } from './secrets.ts';
import { argumentsOf, type Entry, isStep, type Step } from './transcript.ts';

export const FIND_TOOLS = 'find-tools';

const MOST_OFFERED = 14;
const RELEVANT = 7;
const FOUND = 5;
/** Most requests name a task or the sprint in words, and these turn the words into ids. */
const ALWAYS = ['search-tasks', 'sprint-board'];
/** The assistant sees to these itself. */
const PLUMBING = ['idempotencyKey', 'expectedVersion'];

const Search = z.strictObject({
  query: z.string().trim().min(1).max(200).describe('A few words on what you want to do.'),
});

export interface KnownTool {
  /** As the model calls it: an outside tool is `SERVER__TOOL`. */
  name: string;
  server: string;
  tool: ServerDescription['tools'][number];
  isOutside: boolean;
}

/** The tools that one person may use, and the few of them that a small model is shown at a time. */
export class Toolbox {
  readonly #suite: Suite;
  readonly #servers: readonly ServerDescription[];
  readonly #tools: readonly KnownTool[];

  static async open(suite: Suite, caller: Caller): Promise<Toolbox> {
    await thoseUp(suite.registry.outsideFor(caller));
    return new Toolbox(
      suite,
      suite.registry.describe(caller).filter(({ status }) => status === 'running'),
    );
  }

  private constructor(suite: Suite, servers: readonly ServerDescription[]) {
    this.#suite = suite;
    this.#servers = servers;
    this.#tools = servers.flatMap(({ name: server, group, tools }) => {
      const isOutside = group === 'outside';
      return tools.map((tool) => ({
        name: isOutside ? qualified(server, tool.name) : tool.name,
        server,
        tool,
        isOutside,
      }));
    });
  }

  get serverNames(): string[] {
    return this.#servers.map(({ name }) => name);
  }

  named(name: string): KnownTool | undefined {
    return this.#tools.find((known) => known.name === name);
  }

  /** What was lately used, found or asked about comes first. */
  offerFor(entries: readonly Entry[]): OfferedTool[] {
    const recent = entries
      .slice(-30)
      .toReversed()
      .flatMap((entry) => {
        if (!isStep(entry)) return entry.type === 'person' ? this.#search(entry.text, RELEVANT) : [];
        return entry.name === FIND_TOOLS
          ? this.#search(Search.safeParse(entry.arguments).data?.query ?? '', FOUND)
          : (this.named(entry.name) ?? []);
      });
    const chosen = new Set([...ALWAYS.flatMap((name) => this.named(name) ?? []), ...recent]);

    const finder = {
      name: FIND_TOOLS,
      description: 'Find more tools, when none of those that you have fits. You can call what it finds.',
      parameters: plainSchema(z.toJSONSchema(Search)),
    };
    return [finder, ...[...chosen].slice(0, MOST_OFFERED).map(offered)];
  }

  find(args: unknown): string {
    const found = this.#search(parseArguments(Search, args).query, FOUND);
    const lines = found.map(({ name, tool }) => `${name}: ${shortened(tool.description, 200)}`);
    return found.length > 0 ? `You can now call:\n${lines.join('\n')}` : 'No tool matches. Try other words.';
  }

  /** A call's arguments as a step keeps them. Those of a tool that is not known may all be secret. */
  keep(name: string, args: unknown): Pick<Step, 'arguments' | 'wholeArguments'> {
    const known = this.named(name);
    const unknown = name === FIND_TOOLS ? [] : Object.keys(args ?? {});
    const { open } = divide(args, known ? secrecyOf(known) : unknown);
    return JSON.stringify(open) === JSON.stringify(args)
      ? { arguments: args }
      : { arguments: open, wholeArguments: args };
  }

  /** The step's tool, if its arguments fit. The error goes back to the model, before any person is asked. */
  check(step: Step): KnownTool {
    const [{ name }, args] = [step, argumentsOf(step)];
    const known = this.named(name);
    if (!known) {
      const hint = didYouMean(
        name,
        this.#tools.map((tool) => tool.name),
      );
      throw new ToolError(
        'not_found',
        `There is no tool ${name} that you may use.${hint} Look for one with ${FIND_TOOLS}.`,
      );
    }
    if (known.isOutside) checkAgainst(known.tool.inputSchema, args);
    else this.#suite.registry.tool(known.server, name).tool.bind(args);
    return known;
  }

  #search(query: string, limit: number): KnownTool[] {
    if (!query) return [];
    return findTools(this.#servers, { query: shortened(query, 200), limit }).tools.flatMap(
      ({ server, name }) =>
        this.#tools.filter((known) => known.server === server && known.tool.name === name),
    );
  }
}

export const secrecyOf = ({ isOutside, tool }: KnownTool): Secrecy => (isOutside ? 'by name' : tool.secrets);

/** An outside tool's own word that it only reads is not taken on trust. */
export function needsApproval({ isOutside, tool }: KnownTool): boolean {
  return isOutside || tool.annotations.readOnlyHint !== true;
}

function offered({ name, tool, isOutside }: KnownTool): OfferedTool {
  const { properties = {}, ...schema } = plainSchema(tool.inputSchema);
  const shown = Object.entries(properties).filter(([argument]) => isOutside || !PLUMBING.includes(argument));
  return {
    name,
    description: shortened(tool.description, 500),
    parameters: { ...schema, properties: Object.fromEntries(shown) },
  };
}

function checkAgainst(schema: KnownTool['tool']['inputSchema'], args: unknown): void {
  let fault: string | undefined;
  try {
    fault = new CfWorkerJsonSchemaValidator({ shortcircuit: false }).getValidator(
      z.custom<JsonSchemaType>().parse(schema),
    )(args).errorMessage;
  } catch {
    // A schema that cannot be read leaves the judging to its own server.
  }
  if (fault) throw new ToolError('invalid_argument', `The arguments are wrong: ${shortened(fault, 1_000)}`);
}
