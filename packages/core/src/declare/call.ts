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
  // The dispatcher has checked the answer against that very output.
  return { server, tool, result: z.custom<z.output<Tool['output']>>() };
}
