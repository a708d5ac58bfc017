/** What a request tells of the stretch of work that it is part of. Each is as its client gave it. */
export interface RunClues {
  /** From the header `X-Tutti-Run`, or `_meta["tutti/run"]`. */
  readonly name?: string | undefined;
  readonly conversationId?: string | undefined;
  /** The client's id for this use of a tool, which one of its hooks may have announced. */
  readonly toolUseId?: string | undefined;
  /** An MCP connection that lasts. */
  readonly connectionId?: string | undefined;
  /** The approval under which Tutti itself makes a call that was held. */
  readonly approvalId?: string | undefined;
}
