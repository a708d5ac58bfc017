import { StorageError } from '@tutti/store';
import { ToolError } from '@tutti/wording';
import type { Kernel } from '../context/kernel.ts';
import type { CallRequest } from '../declare/request.ts';

/** Why a call failed, in words that show its caller nothing of the inside of Tutti. */
export function explain(
  { store, log }: Kernel,
  cause: unknown,
  { tool, signal }: CallRequest,
  traceId?: string,
): ToolError {
  if (cause instanceof ToolError) return cause;
  if (store.isFailure(cause))
    return new ToolError('unavailable', StorageError.from(cause).message, { cause });
  if (signal?.aborted) return new ToolError('cancelled', `${tool} was cancelled.`);

  log.error({ err: cause, tool, traceId }, 'A tool failed');
  const where = traceId ? ` under trace ${traceId}` : '';
  const message = `${tool} failed through a fault in Tutti, and changed nothing. The log has the details${where}.`;
  return new ToolError('internal', message, { cause });
}
