import { isAbsolute } from 'node:path';
import { defineSettings, type Linkable, listed, mayUse, type ToolContext, ToolError } from '@tutti/core';
import { Confinement, Path } from '@tutti/workbench';
import { z } from 'zod';
import type { Source } from './schema.ts';

const POSTGRES_URL = /^postgres(?:ql)?:\/\//;

const Location = z
  .string()
  .refine(
    (given) => POSTGRES_URL.test(given) || isAbsolute(given),
    'must be a postgres:// URL, or the absolute path of a SQLite file',
  );

export const settings = defineSettings({ databases: z.record(z.string(), Location).default({}) });

export const DbPath = Path.refine(
  (given) => !/:\/\/|password\s*=/i.test(given),
  'must not be a connection string. Put that under "databases" in the config, and give its name here',
).describe("A SQLite file, or the name of one of the config's databases.");

export const linkable: Linkable = {
  kind: 'database',
  list: async ({ host }) => Object.keys(settings.of(host).databases).map((name) => ({ name })),
};

export function sourceOf({ host, caller }: Pick<ToolContext, 'host' | 'caller'>, dbPath: string): Source {
  const databases = new Map(
    Object.entries(settings.of(host).databases).filter(([name]) => mayUse(caller, 'database', name)),
  );
  const location = databases.get(dbPath);
  if (location)
    return { name: dbPath, engine: POSTGRES_URL.test(location) ? 'postgres' : 'sqlite', location };

  const files = new Confinement(host);
  try {
    const real = files.file(dbPath, { field: 'dbPath' });
    return { name: files.shown(real), engine: 'sqlite', location: real };
  } catch (cause) {
    const names = [...databases.keys()];
    if (!(cause instanceof ToolError) || names.length === 0) throw cause;
    throw new ToolError(cause.code, `${cause.message} The config names ${listed(names)}.`);
  }
}
