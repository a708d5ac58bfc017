import {
  type Client,
  ProtocolError,
  SdkHttpError,
  SSEClientTransport,
  SseError,
  StreamableHTTPClientTransport,
  type Transport,
  UnauthorizedError,
} from '@modelcontextprotocol/client';
import type { Launch } from '../config/launch.ts';
import type { Journal } from '../journal.ts';
import type { SignIn } from '../sign-in/sign-in.ts';
import { ProcessTransport } from './process-transport.ts';
import { signedFetch } from './signed-fetch.ts';

export interface Line {
  launch: Launch;
  journal: Journal;
  /** Its number in the journal. */
  number: number;
  /** Undefined for a server that runs as a command. */
  signIn: SignIn | undefined;
  onMissingScope: () => void;
  /** Gives up connecting. */
  signal: AbortSignal;
}

/**
 * Connects a client in the first way that the server accepts. The `initialize` handshake comes first,
 * since nearly every server has it, and some older ones exit on any other opening.
 */
export async function dial(
  line: Line,
  newClient: () => Client,
): Promise<{ client: Client; transport: Transport }> {
  const { kind } = line.launch.target;
  const ways = [
    { kind, mode: 'legacy' },
    ...(kind === 'sse' ? [] : [{ kind, mode: { pin: '2026-07-28' } } as const]),
    ...(kind === 'http' ? [{ kind: 'sse', mode: 'legacy' } as const] : []),
  ] as const;

  const failures: unknown[] = [];
  for (const way of ways) {
    const client = newClient();
    const transport = await transportFor(line, way.kind);
    client.setVersionNegotiation({ mode: way.mode });
    const hangUp = () => void transport.close();
    line.signal.addEventListener('abort', hangUp);
    try {
      line.signal.throwIfAborted();
      await Promise.race([
        client.connect(recorded(transport, line), { timeout: 2 ** 31 - 1 }),
        aborted(line.signal),
      ]);
      return { client, transport };
    } catch (error) {
      const ending = transport instanceof ProcessTransport ? await endingOf(transport, error) : undefined;
      await transport.close();
      line.signal.throwIfAborted();
      if (needsSignIn(error)) throw error;
      failures.push(ending ? new Error(`It ${ending}`) : error);
      if (failures.length === 1 && !(error instanceof ProtocolError || error instanceof SdkHttpError)) break;
    } finally {
      line.signal.removeEventListener('abort', hangUp);
    }
  }
  throw failures[0];
}

export function needsSignIn(error: unknown): boolean {
  return (
    error instanceof UnauthorizedError ||
    (error instanceof SdkHttpError && error.status === 401) ||
    (error instanceof SseError && error.code === 401)
  );
}

/** A process that cannot even be written to is on its way out, and how it ends says more than the broken pipe. */
async function endingOf(transport: ProcessTransport, error: unknown): Promise<string | undefined> {
  if (error instanceof ProtocolError) return undefined;
  await transport.close();
  return transport.ending;
}

function aborted(signal: AbortSignal): Promise<never> {
  return new Promise((_resolve, reject) => signal.addEventListener('abort', () => reject(signal.reason)));
}

async function transportFor(
  { launch: { target }, journal, signIn, onMissingScope }: Line,
  kind: Launch['target']['kind'],
): Promise<Transport> {
  if (target.kind === 'stdio') return new ProcessTransport(target, (text) => journal.print(text));
  const options = {
    fetch: signIn && (await signedFetch(signIn, onMissingScope)),
    requestInit: { headers: target.headers },
  };
  return kind === 'sse'
    ? new SSEClientTransport(target.url, options)
    : new StreamableHTTPClientTransport(target.url, options);
}

/** The SDK sets one handler for its opening probe and another, which calls the one before, for the rest. */
function recorded(transport: Transport, { journal, number }: Line): Transport {
  const send = transport.send.bind(transport);
  let handler: Transport['onmessage'];
  let latest: unknown;
  Object.defineProperty(transport, 'onmessage', {
    get: () => handler,
    set(next: Transport['onmessage']) {
      handler = (message, extra) => {
        if (message !== latest) journal.record(number, 'received', message);
        latest = message;
        next?.(message, extra);
      };
    },
  });
  transport.send = (message, options) => {
    journal.record(number, 'sent', message);
    return send(message, options);
  };
  return transport;
}
