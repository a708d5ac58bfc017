import { ToolError } from '@tutti/wording';
import type { Confinement, Skipped } from '@tutti/workbench';
import type { Node } from 'oxc-parser';
import { bindingOf, constantText, definitionOf } from '../shared/syntax/bindings.ts';
import { exportsOf } from '../shared/syntax/exports.ts';
import { loadedBy } from '../shared/syntax/imports.ts';
import { Resolver } from '../shared/syntax/resolver.ts';
import { isScript, readSource, type Source } from '../shared/syntax/source.ts';
import { ancestorsOf, keyOf, nodesIn, pathOf, propertyOf, stringOf } from '../shared/syntax/tree.ts';

const MOST_HOPS = 30;

/** Files that are read as their imports lead to them, so that a value can be followed from one to another. */
export class Project {
  readonly skipped: Skipped[] = [];
  /** By each file's `Program`. It grows while it is iterated. */
  readonly sources = new Map<Node, Source>();
  readonly #byPath = new Map<string, Source | undefined>();
  readonly #files: Confinement;
  readonly #resolver: Resolver;

  constructor(files: Confinement) {
    this.#files = files;
    this.#resolver = new Resolver(files);
  }

  add(source: Source): Source {
    this.sources.set(source.nodes[0] ?? source.parsed.program, source);
    if (source.real) this.#byPath.set(source.real, source);
    return source;
  }

  sourceOf(node: Node): Source {
    const source = this.sources.get(ancestorsOf(node).at(-1) ?? node);
    if (!source) throw new Error('The node is of no file in the project.');
    return source;
  }

  textOf(node: Node | undefined): string | undefined {
    return node && constantText(node, (inner) => this.follow(inner));
  }

  /** What an expression starts out as, in whichever file. A whole module is its `Program`. */
  follow(expression: Node, hops = MOST_HOPS): Node {
    const node = definitionOf(expression);
    const next = hops > 0 ? this.#step(node, hops - 1) : undefined;
    return next ? this.follow(next, hops - 1) : node;
  }

  /** Like `follow`, but a module stands for its default export. */
  valueOf(expression: Node): Node {
    const node = this.follow(expression);
    const value = node.type === 'Program' ? this.#memberOf(node, 'default', MOST_HOPS) : undefined;
    return value ? this.follow(value) : node;
  }

  #step(node: Node, hops: number): Node | undefined {
    if (node.type === 'AwaitExpression') return node.argument;
    if (node.type === 'AssignmentExpression') return node.right;
    const specifier = loadedBy(node);
    if (specifier !== undefined) return this.#module(node, specifier);
    if (node.type === 'MemberExpression') {
      const object =
        node.object.type === 'ThisExpression'
          ? ancestorsOf(node).find(({ type }) => type === 'ClassBody')
          : this.follow(node.object, hops);
      return this.#memberOf(object, keyOf(node), hops);
    }

    const declaration = bindingOf(node)?.parent;
    const statement = declaration?.parent;
    if (statement?.type === 'ImportDeclaration') {
      const module = this.#module(statement, statement.source.value);
      if (declaration?.type === 'ImportNamespaceSpecifier') return module;
      return this.#memberOf(
        module,
        declaration?.type === 'ImportSpecifier' ? pathOf(declaration.imported) : 'default',
        hops,
      );
    }
    const destructured =
      statement?.type === 'ObjectPattern' &&
      statement.parent?.type === 'VariableDeclarator' &&
      statement.parent.init;
    return destructured && declaration
      ? this.#memberOf(this.follow(destructured, hops), keyOf(declaration), hops)
      : undefined;
  }

  #memberOf(object: Node | undefined, key: string | undefined, hops: number): Node | undefined {
    if (!object || key === undefined || hops === 0) return undefined;
    if (object.type === 'TSEnumDeclaration')
      return (
        object.body.members.find(({ id }) => (pathOf(id) ?? stringOf(id)) === key)?.initializer ?? undefined
      );
    if (object.type === 'NewExpression')
      return this.#memberOf(this.follow(object.callee, hops - 1), key, hops - 1);
    if (object.type === 'ClassDeclaration') return this.#memberOf(object.body, key, hops);
    if (object.type === 'ClassBody') {
      const values = nodesIn(object).map((node) => {
        if (node.type === 'AssignmentExpression') return pathOf(node.left) === `this.${key}` && node.right;
        return (
          (node.type === 'PropertyDefinition' || node.type === 'MethodDefinition') &&
          keyOf(node) === key &&
          node.value
        );
      });
      return values.find(Boolean) || undefined;
    }
    if (object.type !== 'Program') return propertyOf(object, key);

    for (const { name, value, from } of exportsOf(this.sourceOf(object)).toSorted(
      (a, b) => Number(a.name === '*') - Number(b.name === '*'),
    )) {
      if (name !== key && name !== '*') continue;
      if (!from) return value;
      const module = this.#module(object, from.source);
      const found =
        name !== '*' && from.name === '*'
          ? module
          : this.#memberOf(module, name === '*' ? key : from.name, hops - 1);
      if (found) return found;
    }
    return undefined;
  }

  #module(at: Node, specifier: string): Node | undefined {
    const { real: importer } = this.sourceOf(at);
    const real = importer && this.#resolver.resolve(importer, specifier);
    if (!real || !isScript(real)) return undefined;
    if (!this.#byPath.has(real)) {
      this.#byPath.set(real, undefined);
      try {
        this.add(readSource(this.#files, real));
      } catch (error) {
        if (!(error instanceof ToolError)) throw error;
        this.skipped.push({ file: this.#files.shown(real), reason: error.message });
      }
    }
    return this.#byPath.get(real)?.nodes[0];
  }
}
