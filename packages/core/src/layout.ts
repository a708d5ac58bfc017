import type { AccessTables } from '@tutti/identity';
import type { Layout, Schema } from '@tutti/store';
import type { Server } from './declare/server.ts';
import { type CoreTables, coreMigrations } from './tables.ts';

interface Parts {
  servers: readonly Server[];
  schema?: Schema | undefined;
  timeZone?: string | undefined;
}

const VOLATILE: (keyof CoreTables)[] = ['leases'];
const INCIDENTAL: (keyof CoreTables | keyof AccessTables)[] = ['cursors', 'sessions'];

/** All the tables of a workspace that runs these servers. */
export function layoutOf(parts: Parts): Layout {
  const { servers, timeZone = Intl.DateTimeFormat().resolvedOptions().timeZone } = parts;
  const schema = {
    core: coreMigrations(timeZone),
    ...parts.schema,
    ...Object.fromEntries(servers.map((server) => [server.name, server.migrations])),
  };
  return { schema, volatile: VOLATILE, incidental: INCIDENTAL };
}
