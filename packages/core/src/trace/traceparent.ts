// W3C Trace Context. Only the trace's id is taken over: the caller's own spans are not Tutti's to show.
const TRACEPARENT = /^(?!ff)[0-9a-f]{2}-(?!0{32})([0-9a-f]{32})-(?!0{16})[0-9a-f]{16}-[0-9a-f]{2}(?:$|-)/;

/** A malformed value begins a new trace, as the standard asks. */
export function traceIdIn(traceparent: unknown): string | undefined {
  return typeof traceparent === 'string' ? TRACEPARENT.exec(traceparent)?.[1] : undefined;
}

export function traceparentOf({ traceId, id }: { traceId: string; id: string }): string {
  return `00-${traceId}-${id}-01`;
}
