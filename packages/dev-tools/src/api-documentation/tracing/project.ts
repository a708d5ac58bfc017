import { existsSync, readdirSync, realpathSync, statSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { ToolError } from '@tutti/wording';
import type { Confinement, Skipped } from '@tutti/workbench';
import type { Node } from 'oxc-parser';
import { z } from 'zod';
import { packageFolderOf, readJson } from '../../shared/syntax/json.ts';
import { Resolver } from '../../shared/syntax/resolver.ts';
import { readSource, type Source } from '../../shared/syntax/source.ts';
import { ancestorsOf } from '../../shared/syntax/tree.ts';

/** A project's files, read as its imports lead to them, and what could not be told from them. */
export class Project {
  readonly files: Confinement;
  readonly resolver: Resolver;
  /** Files that could not be read. */
  readonly skipped: Skipped[] = [];
  /** By each file's `Program`. */
  readonly sources = new Map<Node, Source>();
  readonly #byPath = new Map<string, Source | undefined>();

  constructor(files: Confinement) {
    this.files = files;
    this.resolver = new Resolver(files);
  }

  add(source: Source): Source {
    this.sources.set(source.nodes[0] ?? source.parsed.program, source);
    if (source.real) this.#byPath.set(source.real, source);
    return source;
  }

  read(real: string): Source | undefined {
    if (!this.#byPath.has(real))
      this.#byPath.set(
        real,
        this.attempt(real, () => this.add(readSource(this.files, real))),
      );
    return this.#byPath.get(real);
  }

  readData(real: string): unknown {
    return this.attempt(real, () => readJson(this.files, real, 'JSON', z.unknown()));
  }

  attempt<Result>(real: string, read: () => Result): Result | undefined {
    try {
      return read();
    } catch (error) {
      if (!(error instanceof ToolError)) throw error;
      this.skipped.push({ file: this.files.shown(real), reason: error.message });
      return undefined;
    }
  }

  sourceOf(node: Node): Source {
    const source = this.sources.get(ancestorsOf(node).at(-1) ?? node);
    if (!source) throw new Error('The node is of no file in the project.');
    return source;
  }

  placeOf(node: Node): { file: string; line: number } {
    const source = this.sourceOf(node);
    return { file: source.name, line: source.lineOf(node) };
  }

  /** Where the app that a node is part of would be started. */
  packageFolderOf(node: Node): string {
    const folder = dirname(this.sourceOf(node).real ?? '');
    return packageFolderOf(this.files, folder) ?? folder;
  }

  /** What a folder inside the roots holds. Nothing for any other path. */
  namesIn(folder: string, { isDeep = false } = {}): string[] | undefined {
    if (!existsSync(folder)) return undefined;
    const real = realpathSync.native(folder);
    if (this.files.objection(real) || !statSync(real).isDirectory()) return undefined;
    const entries = readdirSync(real, { withFileTypes: true }).filter(({ name }) => name !== 'node_modules');
    return entries.flatMap((entry) => {
      const inner = isDeep && entry.isDirectory() ? this.namesIn(join(real, entry.name), { isDeep }) : [];
      return [entry.name, ...(inner ?? []).map((name) => join(entry.name, name))];
    });
  }
}
