import { type Caller, checkMayCall } from '@tutti/identity';
import { didYouMean, ToolError } from '@tutti/wording';
import type { Result } from '../declare/arguments/schemas.ts';
import { checkKnownArguments } from '../declare/arguments/validate.ts';
import { type ToolDescription } from '../declare/description.ts';
import type { Catalog } from '../declare/lookups.ts';
import { OUTSIDE_TOOL } from '../declare/outside-server.ts';
import { describeTool } from '../registry/describe.ts';
import { describeOutside } from '../registry/describe-outside.ts';
import type { Registry } from '../registry/registry.ts';

export class CallersCatalog implements Catalog {
  readonly #registry: Registry;
  readonly #caller: Caller;

  constructor(registry: Registry, caller: Caller) {
    this.#registry = registry;
    this.#caller = caller;
  }

  async find(
    serverName: string,
    toolName: string,
  ): Promise<(ToolDescription & { isOutside: boolean }) | undefined> {
    const outside = this.#registry.outsideServer(serverName);
    if (!outside) {
      const { tool } = this.#registry.tool(serverName, toolName);
      checkMayCall(this.#caller, serverName, tool);
      return { ...describeTool(tool), isOutside: false };
    }

    checkMayCall(this.#caller, serverName, { ...OUTSIDE_TOOL, name: toolName });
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

  serverOf(tool: string): string {
    return this.#registry.serverOf(tool).name;
  }

  serversIn(names: readonly string[]): string[] {
    const servers = names.flatMap((name) => this.#registry.groups.get(name) ?? name);
    this.#registry.checkNames(servers);
    return [...new Set(servers)];
  }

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
