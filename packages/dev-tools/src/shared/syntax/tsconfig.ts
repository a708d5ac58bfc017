import { dirname, join, resolve } from 'node:path';
import { ToolError } from '@tutti/wording';
import type { Confinement, Skipped } from '@tutti/workbench';
import { z } from 'zod';
import { admitted, readJson } from './json.ts';

const Tsconfig = z.object({
  extends: z.union([z.string().transform((one) => [one]), z.array(z.string())]).default([]),
  references: z.array(z.object({ path: z.string() })).default([]),
  compilerOptions: z
    .object({ baseUrl: z.string().optional(), paths: z.record(z.string(), z.array(z.string())).optional() })
    .default({}),
});

interface Mapping {
  baseUrl?: string;
  paths?: { folder: string; patterns: Record<string, string[]> };
}

/**
 * The `paths` and `baseUrl` of the nearest tsconfig. The resolver could read them itself, but it would
 * follow `extends` out of the roots, and give up when a base config is not installed.
 */
export class PathAliases {
  /** Configs that could not be read. */
  readonly skipped: Skipped[] = [];
  readonly #files: Confinement;
  readonly #byFolder = new Map<string, Mapping>();

  constructor(files: Confinement) {
    this.#files = files;
  }

  /** The places that a bare specifier may stand for, best first. */
  candidates(folder: string, specifier: string): string[] {
    const { baseUrl, paths } = this.#nearest(folder);
    const matches = Object.entries(paths?.patterns ?? {}).flatMap(([pattern, targets]) => {
      const [head = '', tail] = pattern.split('*');
      const fits =
        tail === undefined ? specifier === head : specifier.startsWith(head) && specifier.endsWith(tail);
      const star = specifier.slice(head.length, specifier.length - (tail?.length ?? 0));
      return fits ? [{ head, targets: targets.map((target) => target.replace('*', () => star)) }] : [];
    });
    const [best] = matches.toSorted((a, b) => b.head.length - a.head.length);
    const mapped = best?.targets.map((target) => resolve(baseUrl ?? paths?.folder ?? folder, target)) ?? [];
    return baseUrl ? [...mapped, join(baseUrl, specifier)] : mapped;
  }

  #nearest(folder: string): Mapping {
    const known = this.#byFolder.get(folder);
    if (known) return known;
    const config = this.#first([join(folder, 'tsconfig.json'), join(folder, 'jsconfig.json')]);
    const above = dirname(folder);
    let mapping: Mapping = {};
    if (config) mapping = this.#read(config, []);
    else if (above !== folder && this.#files.rootOf(above)) mapping = this.#nearest(above);
    this.#byFolder.set(folder, mapping);
    return mapping;
  }

  #read(config: string | undefined, through: string[]): Mapping {
    if (!config || through.includes(config)) return {};
    const folder = dirname(config);
    try {
      const {
        references,
        compilerOptions,
        extends: bases,
      } = readJson(this.#files, config, 'a tsconfig', Tsconfig);
      const { baseUrl, paths } = compilerOptions;
      const read = (path: string) =>
        this.#read(this.#first([path, `${path}.json`, join(path, 'tsconfig.json')]), [...through, config]);
      // Vite's layout keeps the aliases in a referenced config beside this one.
      const siblings = references
        .map(({ path }) => resolve(folder, path))
        .filter((path) => dirname(path) === folder && path.endsWith('.json'));
      const inherited = bases.map((base) =>
        resolve(folder, base.startsWith('.') ? '' : 'node_modules', base),
      );
      const mapping: Mapping = {};
      for (const path of [...siblings, ...inherited]) Object.assign(mapping, read(path));
      if (baseUrl !== undefined) mapping.baseUrl = resolve(folder, baseUrl);
      if (paths) mapping.paths = { folder, patterns: paths };
      return mapping;
    } catch (error) {
      if (!(error instanceof ToolError)) throw error;
      this.skipped.push({ file: this.#files.shown(config), reason: error.message });
      return {};
    }
  }

  #first(paths: string[]): string | undefined {
    return paths.map((path) => admitted(this.#files, path)).find(Boolean);
  }
}
