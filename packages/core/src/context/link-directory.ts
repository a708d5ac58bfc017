import { Links, type Shared } from '@tutti/identity';
import type { Database } from '@tutti/store';
import type { Host } from '../declare/context.ts';
import type { LinkDirectory } from '../declare/lookups.ts';
import type { Registry } from '../registry/registry.ts';

type Thing = Shared & { title?: string };

export class SuiteLinks extends Links implements LinkDirectory {
  readonly #world: { registry: Registry; host: Host };

  constructor(db: Database, world: { registry: Registry; host: Host }) {
    super(db);
    this.#world = world;
  }

  async things(): Promise<(Thing & { projects: string[] })[]> {
    const things = new Map<string, Thing & { projects: string[] }>();
    const entryFor = (thing: Thing) => {
      const id = `${thing.kind} ${thing.name}`;
      const entry = things.get(id) ?? { ...thing, projects: [] };
      things.set(id, entry);
      return entry;
    };

    const { registry, host } = this.#world;
    for (const name of host.roots) entryFor({ kind: 'root', name });
    for (const { name } of registry.outside.list()) entryFor({ kind: 'server', name });
    for (const { kind, list } of registry.all.flatMap(({ linkable }) => linkable ?? [])) {
      for (const thing of await list({ db: this.db, host })) entryFor({ kind, ...thing });
    }
    for (const { projectId, ...thing } of await this.list()) entryFor(thing).projects.push(projectId);
    return [...things.values()];
  }
}
