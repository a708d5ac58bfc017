import { dirname, sep } from 'node:path';
import type { Confinement } from '@tutti/workbench';
import { ResolverFactory } from 'oxc-resolver';
import { PathAliases } from './tsconfig.ts';

/** Finds the project's own file behind an import, as TypeScript and the bundlers do. */
export class Resolver {
  readonly aliases: PathAliases;
  readonly #files: Confinement;
  readonly #factory = new ResolverFactory({
    extensions: ['.ts', '.tsx', '.js', '.jsx', '.mts', '.cts', '.mjs', '.cjs', '.d.ts', '.json'],
    extensionAlias: {
      '.js': ['.ts', '.tsx', '.js', '.jsx', '.d.ts'],
      '.jsx': ['.tsx', '.jsx'],
      '.mjs': ['.mts', '.mjs', '.d.mts'],
      '.cjs': ['.cts', '.cjs', '.d.cts'],
    },
    conditionNames: ['source', 'import', 'require', 'node', 'default'],
    mainFields: ['source', 'module', 'main'],
    nodePath: false,
  });

  constructor(files: Confinement) {
    this.#files = files;
    this.aliases = new PathAliases(files);
  }

  /** A real path inside the roots. Nothing for an installed package, or for what cannot be found. */
  resolve(importer: string, specifier: string): string | undefined {
    const folder = dirname(importer);
    const isRelative = specifier.startsWith('.');
    const bare = specifier.replace(/\?.*/, '');
    for (const request of isRelative ? [bare] : [...this.aliases.candidates(folder, bare), bare]) {
      const { path } = this.#factory.sync(folder, request);
      if (!path) continue;
      const isInstalled = !isRelative && path.includes(`${sep}node_modules${sep}`);
      return isInstalled || this.#files.objection(path) ? undefined : path;
    }
    return undefined;
  }
}
