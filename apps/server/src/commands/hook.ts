import { readFile } from 'node:fs/promises';
import type { IncomingMessage } from 'node:http';
import { json, text } from 'node:stream/consumers';
import { type ClientName, ownToolIn } from '../clients/names.ts';
import { connectionFileOf } from '../connect/places.ts';

// A client waits for this before each of its tools, so it loads no more than it must: no zod, and no fetch.

const PATIENCE_MS = 4_000;

export interface HookOptions {
  url?: string;
  connection?: string;
}

/** Passes a hook on to Tutti, and prints the answer. Whatever goes wrong, the client goes on. */
export async function hook(client: ClientName, options: HookOptions): Promise<void> {
  try {
    const body = JSON.stringify(withoutContent(await json(process.stdin)));
    const { url, key } = await destinationOf(client, options);
    const response = await post(new URL(`/api/hooks/${client}`, url), key, body);
    const answer = await text(response);
    if (response.statusCode !== 200) throw new Error(`it answered ${response.statusCode}`);
    if (answer !== '{}') process.stdout.write(`${answer}\n`);
  } catch (cause) {
    const reason =
      cause instanceof SyntaxError || !(cause instanceof Error) ? 'it was given no JSON' : cause.message;
    process.stderr.write(`tutti: this hook did not reach Tutti: ${reason}.\n`);
  }
}

export async function headers(file: string): Promise<void> {
  const { key } = await readConnection(file);
  process.stdout.write(`${JSON.stringify({ Authorization: `Bearer ${key}` })}\n`);
}

const fieldsOf = (value: unknown): Record<string, unknown> => ({ ...(typeof value === 'object' && value) });

/** Prompts, commands and the contents of files stay on this machine. */
function withoutContent(given: unknown): object {
  const { hook_event_name, session_id, tool_name, tool_use_id, tool_input } = fieldsOf(given);
  const isOwnTool = typeof tool_name === 'string' && ownToolIn(tool_name) !== undefined;
  return { hook_event_name, session_id, tool_name, tool_use_id, ...(isOwnTool && { tool_input }) };
}

async function destinationOf(client: ClientName, { url, connection }: HookOptions) {
  if (url === undefined) return readConnection(connection ?? connectionFileOf(client));
  return { url, key: process.env.TUTTI_API_KEY?.trim() ?? '' };
}

async function readConnection(file: string) {
  const { url, key } = fieldsOf(JSON.parse(await readFile(file, 'utf8')));
  return { url: String(url), key: String(key) };
}

async function post(url: URL, key: string, body: string): Promise<IncomingMessage> {
  const { request } = await (url.protocol === 'https:' ? import('node:https') : import('node:http'));
  const options = {
    method: 'POST',
    headers: { Authorization: `Bearer ${key}`, 'Content-Type': 'application/json' },
    signal: AbortSignal.timeout(PATIENCE_MS),
  };
  return new Promise((resolve, reject) => request(url, options, resolve).on('error', reject).end(body));
}
