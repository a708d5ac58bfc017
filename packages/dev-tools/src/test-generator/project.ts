import { ToolError } from '@tutti/wording';
import { type Confinement, readText } from '@tutti/workbench';
import type { Node } from 'oxc-parser';
import { bindingOf, definitionOf } from '../shared/syntax/bindings.ts';
import { exportsOf } from '../shared/syntax/exports.ts';
import { Resolver } from '../shared/syntax/resolver.ts';
import { readSource, Source } from '../shared/syntax/source.ts';
import { ancestorsOf, pathOf } from '../shared/syntax/tree.ts';

const MOST_FILES = 300;

/** The file under test and those of the project that it imports, each read once. */
export class Project {
  readonly #files: Confinement;
  readonly #resolver: Resolver;
  /** Each file, or why it could not be read. */
  readonly #sources = new Map<string | undefined, Source | string>();

  constructor(files: Confinement, first: Source) {
    this.#files = files;
    this.#resolver = new Resolver(files);
    this.#sources.set(first.real, first);
  }

  get unread(): string[] {
    return [...this.#sources.values()].filter((source) => typeof source === 'string');
  }

  /** Nothing for an installed package, or a file that is missing or unreadable. */
  imported(specifier: string, by: Source): Source | undefined {
    const real = by.real && this.#resolver.resolve(by.real, specifier);
    if (!real) return undefined;
    const source = this.#sources.get(real) ?? this.#read(real);
    this.#sources.set(real, source);
    return typeof source === 'string' ? undefined : source;
  }

  /** Follows a name to its declaration, through imports too. */
  definitionOf(name: Node): Node {
    const node = definitionOf(name);
    const specifier = bindingOf(node)?.parent;
    if (specifier?.type !== 'ImportSpecifier' || specifier.parent?.type !== 'ImportDeclaration') return node;
    const program = ancestorsOf(node).at(-1);
    const by = [...this.#sources.values()].find(
      (each) => each instanceof Source && each.parsed.program === program,
    );
    const from = by instanceof Source ? this.imported(specifier.parent.source.value, by) : undefined;
    return this.#exported(pathOf(specifier.imported) ?? '', from, new Set()) ?? node;
  }

  #exported(wanted: string, source: Source | undefined, seen: Set<Source>): Node | undefined {
    if (!source || seen.has(source)) return undefined;
    seen.add(source);
    for (const { name, value, from } of exportsOf(source)) {
      if (name !== wanted && name !== '*') continue;
      const found = from
        ? this.#exported(name === '*' ? wanted : from.name, this.imported(from.source, source), seen)
        : value;
      if (found) return found;
    }
    return undefined;
  }

  #read(real: string): Source | string {
    const name = this.#files.shown(real);
    if (this.#sources.size >= MOST_FILES)
      return `${name} was not read: only ${MOST_FILES} imported files are.`;
    try {
      return real.endsWith('.json')
        ? new Source(`module.exports = ${readText(real, name)}`, `${name}.js`, real).checked()
        : readSource(this.#files, real);
    } catch (error) {
      if (error instanceof ToolError) return error.message;
      throw error;
    }
  }
}
