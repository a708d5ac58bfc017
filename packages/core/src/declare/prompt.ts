import type { Result } from './arguments/schemas.ts';

/** Calls a tool as the person who asked. A server that is off gives `{ degraded }`. */
export type Read = (server: string, tool: string, args: Result) => Promise<Result>;

/** A routine that a person starts from their MCP client, for one project. */
export interface Prompt {
  readonly name: string;
  readonly description: string;
  /** Fixed text. All that people wrote travels apart from it, as data. */
  readonly instructions: string;
  readonly gather: (args: { projectName?: string | undefined }, read: Read) => Promise<Result>;
}

export function definePrompt(prompt: Prompt): Prompt {
  return prompt;
}
