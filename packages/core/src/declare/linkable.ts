import type { LinkKind } from '@tutti/events';
import type { Database } from '@tutti/store';
import type { Host } from './context.ts';

/** What a server keeps for the whole workspace, and an admin can link to projects. The server checks `mayUse`. */
export interface Linkable {
  readonly kind: LinkKind;
  readonly list: (world: { db: Database; host: Host }) => Promise<{ name: string; title?: string }[]>;
}
