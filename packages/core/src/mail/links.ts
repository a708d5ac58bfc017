import type { Host } from '../declare/context.ts';

/** A page of the dashboard in full, for a message that leaves Tutti. */
export async function linkTo(host: Host, path: string): Promise<string> {
  return ((await host.address?.()) ?? '') + path;
}
