import { existsSync, readdirSync } from 'node:fs';
import { join } from 'node:path';
import { ToolError } from '@tutti/wording';
import type { Confinement, Skipped } from '@tutti/workbench';
import type { Node } from 'oxc-parser';
import { z } from 'zod';
import { definitionOf } from './bindings.ts';
import { admitted, packageFolderOf, readJson } from './json.ts';
import { readSource } from './source.ts';
import { keyOf, nodesIn, propertyOf, stringOf } from './tree.ts';

const CONFIG =
  /^(vite|vitest|webpack|rspack|rsbuild|vue|nuxt|svelte|astro|quasar|craco|babel)\.config\.[cm]?[jt]s$/;
const ModuleAliases = z.object({ _moduleAliases: z.record(z.string(), z.string()).default({}) });

type Alias = [name: string, folder: string];

/** What frameworks set up by themselves, in a tsconfig that exists only after a build. */
const CONVENTIONS: Record<string, Alias[]> = {
  svelte: [['$lib', 'src/lib']],
  vue: [['@', 'src']],
  quasar: ['src', 'src/components', 'src/layouts', 'src/pages', 'src/boot', 'src/stores'].map((folder) => [
    folder.replace('src/', ''),
    folder,
  ]),
  nuxt: [
    ...['~', '@'].flatMap((name) => ['app', '.', 'src'].map((folder): Alias => [name, folder])),
    ['~~', '.'],
    ['@@', '.'],
    ['#shared', 'shared'],
  ],
};

/** The aliases that a package's bundler or module-alias knows. Its config is read, never run. */
export class BundlerAliases {
  /** Configs that could not be read. */
  readonly skipped: Skipped[] = [];
  readonly #files: Confinement;
  readonly #homes = new Map<string, string | undefined>();
  readonly #byHome = new Map<string, Alias[]>();

  constructor(files: Confinement) {
    this.#files = files;
  }

  candidates(folder: string, specifier: string): string[] {
    if (!this.#homes.has(folder)) this.#homes.set(folder, packageFolderOf(this.#files, folder));
    const home = this.#homes.get(folder);
    if (!home) return [];
    const aliases = this.#byHome.get(home) ?? this.#read(home);
    this.#byHome.set(home, aliases);
    return aliases
      .filter(([name]) => `${specifier}/`.startsWith(`${name}/`))
      .map(([name, target]) => join(home, target, specifier.slice(name.length)));
  }

  #read(home: string): Alias[] {
    const configs = readdirSync(home).filter((name) => CONFIG.test(name) || name === 'package.json');
    const aliases = configs.flatMap((name): Alias[] => {
      const real = admitted(this.#files, join(home, name));
      if (!real) return [];
      try {
        if (name === 'package.json')
          return Object.entries(
            readJson(this.#files, real, 'a package manifest', ModuleAliases)._moduleAliases,
          );
        const source = readSource(this.#files, real);
        const tool = source.text.includes('@sveltejs/kit') ? 'svelte' : name.replace(/\..*/, '');
        return [...source.nodes.flatMap(aliasesIn), ...(CONVENTIONS[tool] ?? [])];
      } catch (error) {
        if (!(error instanceof ToolError)) throw error;
        this.skipped.push({ file: this.#files.shown(real), reason: error.message });
        return [];
      }
    });
    return aliases
      .map(([name, target]): Alias => [name.replace(/\/\*?$/, ''), target.replace(/\/\*$/, '')])
      .filter(([, target]) => existsSync(join(home, target)) || target.startsWith('.'));
  }
}

/** However a config makes a folder absolute, the texts in the expression spell it from the package's own. */
function aliasesIn(node: Node): Alias[] {
  if (node.type !== 'Property' || keyOf(node) !== 'alias') return [];
  const folderOf = (value: Node, depth = 3): string =>
    nodesIn(value)
      .flatMap((part) => {
        const isArgument =
          part === value || (part.parent?.type === 'CallExpression' && part.parent.callee !== part);
        const named = part.type === 'Identifier' && isArgument && depth > 0 ? definitionOf(part) : part;
        return named === part
          ? (stringOf(part) ?? (part.type === 'TemplateElement' ? part.value.raw : []))
          : folderOf(named, depth - 1);
      })
      .join('/');
  return nodesIn(definitionOf(node.value)).flatMap((entry): Alias[] => {
    const [find, replacement] = [stringOf(propertyOf(entry, 'find')), propertyOf(entry, 'replacement')];
    if (find && replacement) return [[find, folderOf(replacement)]];
    const name = entry.type === 'Property' ? keyOf(entry) : undefined;
    return entry.type === 'Property' && name && !/^(find|replacement)$/.test(name)
      ? [[name, folderOf(entry.value)]]
      : [];
  });
}
