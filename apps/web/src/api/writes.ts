import { z } from 'zod';
import { ApiError, hasCode } from './errors.ts';
import { answerOf } from './http.ts';
import { noteWrite } from './presses.ts';
import { queryClient } from './query-client.ts';
import { postTool, type ServerName, type ToolInput, type ToolName, type ToolOutput } from './tools.ts';
import { keepUnsent, readUnsent } from './unsent.ts';
import { basics } from './workspace.ts';

/** Longer than the server waits for the write lock, so that it is the one to give up. */
const TIME_LIMIT_MS = 30_000;
/** After this long, the same arguments mean a second thing, and not another try. */
const RETRY_WITHIN_MS = 60 * 60_000;
/** With these, it is not known whether the call took effect. */
const IN_DOUBT = ['offline', 'timeout', 'interrupted', 'unavailable'];

/** A call on the person's behalf. However often it has to be tried, it acts once. */
export function callTool<S extends ServerName, T extends ToolName<S>>(
  server: S,
  tool: T,
  args: ToolInput<S, T>,
): Promise<ToolOutput<S, T>> {
  return callToolWith(server, tool, args);
}

/** The same, with arguments from a form that only the server can check. */
export async function callToolWith<S extends ServerName, T extends ToolName<S>>(
  server: S,
  tool: T,
  args: unknown,
): Promise<ToolOutput<S, T>> {
  noteWrite();
  return withKey({ server, tool, args }, async (key) => {
    const options = { headers: { 'Idempotency-Key': key }, signal: AbortSignal.timeout(TIME_LIMIT_MS) };
    const response = await postTool(server, tool, args, options).catch((error: unknown) => {
      if (hasCode(error, 'offline')) return postTool(server, tool, args, options);
      throw error;
    });
    return answerOf<ToolOutput<S, T>>(response);
  });
}

interface Intent {
  server: string;
  tool: string;
  args: unknown;
}

const Unanswered = z.array(z.object({ intent: z.string(), key: z.string(), at: z.number() })).catch([]);

/**
 * Gives `send` the idempotency key of what the person means. To add the same thing while the last try
 * is unanswered, also after a reload, is to try again. A change needs no such memory, as it can be made
 * twice, and must have none: an old key would keep it from being made after a later one.
 */
export async function withKey<Answer>(call: Intent, send: (key: string) => Promise<Answer>): Promise<Answer> {
  const personId = queryClient.getQueryData(basics.me.queryKey)?.person.id;
  if (personId === undefined || !isWorthKeeping(call)) return send(randomKey());

  const intent = JSON.stringify(call);
  const read = () =>
    Unanswered.parse(readUnsent(personId, 'calls')).filter(({ at }) => Date.now() - at < RETRY_WITHIN_MS);
  const others = () => read().filter((other) => other.intent !== intent);
  const key = read().find((other) => other.intent === intent)?.key ?? randomKey();

  keepUnsent(personId, 'calls', [...others(), { intent, key, at: Date.now() }]);
  try {
    const answer = await send(key);
    keepUnsent(personId, 'calls', others());
    return answer;
  } catch (error) {
    if (!isInDoubt(error)) keepUnsent(personId, 'calls', others());
    throw error;
  }
}

/** Whether it adds something, and holds no secret. */
function isWorthKeeping({ server, tool, args }: Intent): boolean {
  const { servers = [] } = queryClient.getQueryData(basics.servers.queryKey) ?? {};
  const declared = servers.find(({ name }) => name === server)?.tools.find(({ name }) => name === tool);
  if (!declared || declared.annotations.readOnlyHint || declared.annotations.destructiveHint) return false;
  return !declared.secrets.some((secret) => args instanceof Object && secret in args);
}

/** `crypto.randomUUID` is missing on a page that a team serves over plain HTTP. */
export function randomKey(): string {
  return crypto.getRandomValues(new Uint32Array(4)).join('-');
}

/** Whether a write failed without being refused. */
export function isInDoubt(error: unknown): boolean {
  return !(error instanceof ApiError) || IN_DOUBT.includes(error.code);
}
