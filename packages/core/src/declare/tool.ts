import type { ToolAnnotations } from '@modelcontextprotocol/server';
import type { EventName } from '@tutti/events';
import type { Requirement } from '@tutti/identity';
import type { z } from 'zod';
import { parseArguments } from './arguments/validate.ts';
import type { NoTables, TableSet, ToolContext } from './context.ts';
import type { Audience } from './description.ts';
import type { Write } from './write.ts';

/** What a call does to the world. */
export type Effect = 'reads' | 'adds' | 'changes' | 'deletes';

interface Signature<Name extends string, Input extends z.ZodObject, Output extends z.ZodObject> {
  /** Unique across the suite. */
  readonly name: Name;
  /** Written for a model: what it does, when to use it, and what may surprise. */
  readonly description: string;
  /** Decides the MCP annotations. Anything but `reads` also takes an `idempotencyKey`. */
  readonly effect: Effect;
  /** A `z.strictObject`, so that an unknown argument is refused. */
  readonly input: Input;
  readonly output: Output;
}

interface Options extends Requirement {
  /** Decides where it is listed. By default `general`. */
  readonly audience: Audience;
  /** Hints beyond those that follow from `effect`. */
  readonly annotations: ToolAnnotations;
  /** Arguments and result fields that must never be stored. */
  readonly secrets: readonly string[];
  /** Arguments that are no secret, and that a span must not keep all the same. */
  readonly unrecorded: readonly string[];
  /** Whether its calls are recorded without their caller, although the tool itself knows who that is. */
  readonly unsigned: boolean;
  /** Whether it is called so often that only a call which publishes, or fails, leaves a span. */
  readonly routine: boolean;
  /** Whether a call with these arguments, not yet validated, is recorded without its caller. */
  readonly anonymous: (args: Readonly<Record<string, unknown>>) => boolean;
}

export interface ToolDefinition<
  Name extends string,
  Input extends z.ZodObject,
  Output extends z.ZodObject,
  Tables extends TableSet,
  Published extends EventName,
> extends Signature<Name, Input, Output>,
    Partial<Options> {
  readonly run: (
    input: z.output<Input>,
    ctx: ToolContext<Tables, Published>,
  ) => Promise<z.input<Output> | Write<z.input<Output>>>;
}

export interface Tool<
  Name extends string = string,
  Input extends z.ZodObject = z.ZodObject,
  Output extends z.ZodObject = z.ZodObject,
  out Published extends EventName = EventName,
> extends Signature<Name, Input, Output>,
    Options {
  /** Validates arguments, and gives the call that they make. */
  readonly bind: (args: unknown) => {
    input: unknown;
    run: (open: <Tables extends TableSet>() => ToolContext<Tables, Published>) => Promise<unknown>;
  };
}

export function defineTool<
  const Name extends string,
  Input extends z.ZodObject,
  Output extends z.ZodObject,
  Tables extends TableSet = NoTables,
  Published extends EventName = never,
>(definition: ToolDefinition<Name, Input, Output, Tables, Published>): Tool<Name, Input, Output, Published> {
  const { run, ...declared } = definition;
  const { effect } = declared;
  return {
    role: effect === 'reads' ? 'viewer' : 'member',
    perProject: declared.role !== 'admin',
    audience: 'general',
    secrets: [],
    unrecorded: [],
    unsigned: false,
    routine: false,
    anonymous: () => false,
    ...declared,
    annotations: {
      readOnlyHint: effect === 'reads',
      destructiveHint: effect === 'changes' || effect === 'deletes',
      openWorldHint: false,
      ...declared.annotations,
    },
    bind(args) {
      const input = parseArguments(declared.input, args);
      return { input, run: (open) => run(input, open<Tables>()) };
    },
  };
}
