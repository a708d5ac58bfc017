import { InsufficientScopeError, ProtocolError, SdkHttpError } from '@modelcontextprotocol/client';
import { shortened, ToolError } from '@tutti/core';
import { codeOf, messageOf } from '@tutti/store';

export { needsSignIn } from './dial.ts';

export function lacksScope(error: unknown): error is InsufficientScopeError {
  return error instanceof InsufficientScopeError;
}

/** Whether the connection is at fault, and not the request. */
export function isBroken(error: unknown): boolean {
  return !(error instanceof ProtocolError || error instanceof ToolError || lacksScope(error));
}

/** Whether the server cannot have acted on the request: it was gone, or no longer knew the session. */
export function neverArrived(error: unknown): boolean {
  if (error instanceof SdkHttpError) return [400, 404].includes(error.status);
  const code = codeOf(error) || codeOf(error instanceof Error ? error.cause : undefined);
  return ['ECONNREFUSED', 'EPIPE', 'ERR_STREAM_DESTROYED'].includes(code);
}

/** `fetch` says only "fetch failed", and keeps the reason in its cause. */
export function reasonOf(error: unknown): string {
  const cause = error instanceof TypeError && error.cause ? error.cause : error;
  const status = error instanceof SdkHttpError ? `It answered with HTTP ${error.status}: ` : '';
  return `${status}${shortened(messageOf(cause), 400).replace(/\.$/, '')}.`;
}

export function asToolError(server: string, error: unknown, hide: (text: string) => string): ToolError {
  if (error instanceof ToolError) return error;
  if (lacksScope(error)) {
    const scope = error.requiredScope ? `the scope ${error.requiredScope}` : 'a scope';
    return new ToolError(
      'forbidden',
      `${server} wants ${scope} for this, which Tutti's sign-in lacks. An admin can sign in again in Settings.`,
    );
  }
  if (error instanceof ProtocolError)
    return new ToolError('tool_failed', hide(error.message), { cause: error });
  return new ToolError(
    neverArrived(error) ? 'unavailable' : 'interrupted',
    hide(`The call to ${server} broke off, and may or may not have taken effect. ${reasonOf(error)}`),
  );
}
