import { ToolError } from '@tutti/core';
import ipaddr from 'ipaddr.js';

const KINDS: Record<string, string> = {
  loopback: 'loopback',
  private: 'private',
  uniqueLocal: 'private',
  carrierGradeNat: 'private',
  linkLocal: 'link-local',
};
const GLOBAL_IPV6 = ipaddr.parseCIDR('2000::/3');

/** Of the addresses that a URL's host has, those that may be called. Refuses if there is none. */
export function permitted(url: URL, addresses: readonly string[], allow: readonly string[]): string[] {
  const allowed = new Set(allow.map((entry) => placeOf(new URL(`http://${entry}`))));
  const place = placeOf(url);
  if (allowed.has(place)) return [...addresses];

  const open = addresses.filter(
    (address) => kindOf(address) === undefined || allowed.has(`${asHost(address)}:${portOf(url)}`),
  );
  if (open.length > 0) return open;
  throw new ToolError(
    'forbidden',
    `${place} is a ${kindOf(addresses[0] ?? '::')} address, which Tutti does not call unasked. To allow it, add "${place}" to http.allow in the config, as in { "http": { "allow": ["${place}"] } }, and restart.`,
  );
}

/** All of a URL that an error may show: the rest can hold a secret. */
export function placeOf(url: URL): string {
  return `${url.hostname}:${portOf(url)}`;
}

function portOf({ port, protocol }: URL): string {
  return port || (protocol === 'https:' ? '443' : '80');
}

/** Undefined for an address of the public internet. */
function kindOf(address: string): string | undefined {
  const parsed = ipaddr.process(address);
  const range = parsed.range();
  const isPublic = range === 'unicast' && (parsed.kind() === 'ipv4' || parsed.match(GLOBAL_IPV6));
  return isPublic ? undefined : (KINDS[range] ?? 'reserved');
}

function asHost(address: string): string {
  const parsed = ipaddr.process(address);
  return parsed.kind() === 'ipv6' ? `[${parsed.toString()}]` : parsed.toString();
}
