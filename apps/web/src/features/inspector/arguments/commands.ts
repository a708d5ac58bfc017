import { exactJson } from '@tutti/events/numbers';
import { endpointOf } from '../connection/session.ts';
import { type Address, requestFor } from '../offers.ts';
import type { Arguments } from './fields.ts';

/** One word to a POSIX shell, whatever is in it. */
function quoted(text: string): string {
  return /^[\w./:-]+$/.test(text) ? text : `'${text.replaceAll("'", String.raw`'\''`)}'`;
}

/** The token stays in the environment of whoever runs it. */
export function curlCommand(origin: string, address: Address, args: Arguments): string {
  const { server, kind, name } = address;
  const [path, body] =
    kind === 'tool'
      ? [`/api/tools/${encodeURIComponent(server)}/${encodeURIComponent(name)}`, args]
      : [endpointOf(server), { jsonrpc: '2.0', id: 1, ...requestFor(address, args) }];
  return [
    `curl ${quoted(origin + path)}`,
    '-H "Authorization: Bearer $TUTTI_TOKEN"',
    "-H 'Content-Type: application/json'",
    ...(kind === 'tool' ? [] : ["-H 'Accept: application/json, text/event-stream'"]),
    `--data-raw ${quoted(exactJson(body))}`,
  ].join(' \\\n  ');
}

export function tuttiCommand({ server, name }: Address, args: Arguments): string {
  const words = [server, name, exactJson(args)];
  const endOfOptions = words.some((word) => word.startsWith('-')) ? ['--'] : [];
  return ['tutti', 'call', ...endOfOptions, ...words].map(quoted).join(' ');
}
