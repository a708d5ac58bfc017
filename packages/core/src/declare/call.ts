import { z } from 'zod';

type Arguments = Record<string, unknown>;

/** A tool of another server that this one asks. */
export interface Call<Result = unknown, Args extends Arguments = Arguments> {
  readonly server: string;
  readonly tool: string;
  /** The part of the answer that the asker relies on. */
  readonly result: z.ZodType<Result>;
  /** Only a type. */
  readonly args?: Args;
}

/** For a plugin or an outside tool, where no compiler sees both ends: the answer is checked. */
export function defineCall<Result>(call: Call<Result>): Call<Result> {
  return call;
}

/** Typed from a built-in tool, which is imported as a type: `callTo<typeof getSprint>('scrum-board', 'get-sprint')`. */
export function callTo<
  Tool extends { name: string; input: z.ZodType<unknown, Arguments>; output: z.ZodType },
>(server: string, tool: Tool['name']): Call<z.output<Tool['output']>, z.input<Tool['input']>> {
  return { server, tool, result: dispatched<z.output<Tool['output']>>() };
}

/** For the answer of a tool whose type is known: the dispatcher has checked it against that very output. */
export function dispatched<Output>(): z.ZodType<Output> {
  return z.custom<Output>();
}
