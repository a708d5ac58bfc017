import { dirname, sep } from 'node:path';
import type { Confinement, Skipped } from '@tutti/workbench';
import { ResolverFactory } from 'oxc-resolver';
import { BundlerAliases } from './bundler-aliases.ts';
import { PathAliases } from './tsconfig.ts';

/** Finds the project's own file behind an import, as TypeScript and the bundlers do. */
export class Resolver {
  readonly #aliases: (PathAliases | BundlerAliases)[];
  readonly #files: Confinement;
  readonly #factory = new ResolverFactory({
    extensions: ['.ts', '.tsx', '.js', '.jsx', '.mts', '.cts', '.mjs', '.cjs', '.d.ts', '.json', '.vue'],
    extensionAlias: {
      '.js': ['.ts', '.tsx', '.js', '.jsx', '.d.ts'],
      '.jsx': ['.tsx', '.jsx'],
      '.mjs': ['.mts', '.mjs', '.d.mts'],
      '.cjs': ['.cts', '.cjs', '.d.cts'],
    },
    conditionNames: ['source', 'svelte', 'import', 'require', 'node', 'default'],
    mainFields: ['source', 'module', 'main'],
    nodePath: false,
  });

  constructor(files: Confinement) {
    this.#files = files;
    this.#aliases = [new PathAliases(files), new BundlerAliases(files)];
  }

  /** Configs that could not be read, so that their aliases are unknown. */
  get skipped(): Skipped[] {
    return this.#aliases.flatMap(({ skipped }) => skipped);
  }

  /** The places that a bare specifier may stand for, best first. */
  candidates(folder: string, specifier: string): string[] {
    return this.#aliases.flatMap((aliases) => aliases.candidates(folder, specifier));
  }

  /** A real path inside the roots. Nothing for an installed package, or for what cannot be found. */
  resolve(importer: string, specifier: string): string | undefined {
    const folder = dirname(importer);
    const isRelative = specifier.startsWith('.');
    const bare = specifier.replace(/\?.*/, '');
    for (const request of isRelative ? [bare] : [...this.candidates(folder, bare), bare]) {
      const { path } = this.#factory.sync(folder, request);
      if (!path) continue;
      const isInstalled = !isRelative && path.includes(`${sep}node_modules${sep}`);
      return isInstalled || this.#files.objection(path) ? undefined : path;
    }
    return undefined;
  }
}
