import { authorise, type Caller } from '@tutti/identity';
import { didYouMean, ToolError } from '@tutti/wording';
import { checkKnownArguments } from '../declare/arguments/validate.ts';
import { describeTool, type ToolDescription } from '../registry/describe.ts';
import { describeOutside } from '../registry/describe-outside.ts';
import { OUTSIDE_TOOL } from '../declare/outside-server.ts';
import type { Registry } from '../registry/registry.ts';
import type { Result } from '../declare/request.ts';

/** The suite's tools as one caller may use them, for a server that plans calls to make later. */
export class Catalog {
  readonly #registry: Registry;
  readonly #caller: Caller;

  constructor(registry: Registry, caller: Caller) {
    this.#registry = registry;
    this.#caller = caller;
  }

  /** Throws if there is no such tool, or it is not the caller's to use. Undefined if its outside server is down. */
  async find(
    serverName: string,
    toolName: string,
  ): Promise<(ToolDescription & { isOutside: boolean }) | undefined> {
    const outside = this.#registry.outsideServer(serverName);
    if (!outside) {
      const { tool } = this.#registry.tool(serverName, toolName);
      authorise(this.#caller, serverName, tool);
      return { ...describeTool(tool), isOutside: false };
    }

    authorise(this.#caller, serverName, { ...OUTSIDE_TOOL, name: toolName });
    await outside.start();
    if (outside.status !== 'running') return undefined;
    const { tools } = describeOutside(outside);
    const tool = tools.find(({ name }) => name === toolName);
    if (tool) return { ...tool, isOutside: true };
    throw new ToolError(
      'not_found',
      `${serverName} has no tool "${toolName}".${didYouMean(
        toolName,
        tools.map(({ name }) => name),
      )}`,
    );
  }

  /** The servers that these names of servers and groups stand for. */
  serversIn(names: readonly string[]): string[] {
    const servers = names.flatMap((name) => this.#registry.groups.get(name) ?? name);
    this.#registry.checkNames(servers);
    return [...new Set(servers)];
  }

  /** Checks arguments without calling. `isOpen` marks the values that are not known yet. */
  async check(
    serverName: string,
    toolName: string,
    args: Result,
    isOpen: (value: unknown) => boolean = () => false,
  ) {
    const tool = await this.find(serverName, toolName);
    if (!tool) return;
    if (!tool.isOutside) {
      const { idempotencyKey: _key, ...own } = args;
      checkKnownArguments(this.#registry.tool(serverName, toolName).tool.input, own, isOpen);
      return;
    }

    const { properties, required = [], additionalProperties } = tool.inputSchema;
    const known = Object.keys(properties);
    const missing = required
      .filter((name) => args[name] === undefined)
      .map((name) => `${name}: is required.`);
    const unknown = Object.keys(args)
      .filter((name) => known.length > 0 && !additionalProperties && !known.includes(name))
      .map((name) => `${name}: is not an argument of this tool.${didYouMean(name, known)}`);
    if (missing.length + unknown.length > 0)
      throw new ToolError('invalid_argument', [...unknown, ...missing].join(' '));
  }
}
