/** A project's data that an agent can attach and watch, at `tutti://projects/PROJECT-1/NAME`. */
export interface Resource {
  readonly name: string;
  readonly description: string;
  /** The server's reading tool that gives it. It is called with the project, and the reader's rights. */
  readonly tool: string;
  /**
   * Makes it each caller's own instead, at `tutti://NAME`. These are then the tool's arguments, and
   * an event says whose has changed by its `userId` and, for an agent's, `keyId`.
   */
  readonly personal?: Readonly<Record<string, unknown>>;
  /** A glob of the events after which it may have changed. */
  readonly changesOn: string;
}

export function defineResource(resource: Resource): Resource {
  return resource;
}
