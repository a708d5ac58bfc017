import { isBuiltin } from 'node:module';
import { dirname } from 'node:path';
import { pathToFileURL } from 'node:url';
import type { Node } from 'oxc-parser';
import { declaredBy } from '../../shared/syntax/bindings.ts';
import { packageOf } from '../../shared/syntax/imports.ts';
import { isScript, type Source } from '../../shared/syntax/source.ts';
import { pathOf, stringOf } from '../../shared/syntax/tree.ts';
import { asPath } from './paths.ts';
import type { Project } from './project.ts';
import { Fields, memberOf, optionOf, Scope, type Tracing, Unknown, type Value, valueFrom } from './values.ts';

const spelled = (name: Node) => pathOf(name) ?? stringOf(name) ?? '';

/** A module's default export, or all that a CommonJS one exports. */
export function defaultOf(module: Value): Value {
  if (module instanceof Unknown && !module.origin.args && !module.origin.owner) return module.get('default');
  return optionOf(module, 'default') ?? module;
}

/** Each file's exports. A file is traced once, when something of it is first needed. */
export class Modules {
  readonly #tracing: Tracing;
  readonly #project: Project;
  readonly #trace: (source: Source, scope: Scope) => void;
  readonly #byFile = new Map<Source, Fields>();

  constructor(tracing: Tracing, project: Project, trace: (source: Source, scope: Scope) => void) {
    this.#tracing = tracing;
    this.#project = project;
    this.#trace = trace;
  }

  load(specifier: Value, at: Node): Value {
    if (typeof specifier !== 'string') return new Unknown({ isUnread: true });
    const importer = this.#project.sourceOf(at).real ?? '';
    const real = isBuiltin(specifier)
      ? undefined
      : this.#project.resolver.resolve(importer, asPath(specifier));
    if (real?.endsWith('.json')) return valueFrom(this.#project.readData(real));
    const source = real && isScript(real) ? this.#project.read(real) : undefined;
    if (source) return this.exportsOf(source);
    const isPackage = !real && (isBuiltin(specifier) || packageOf(specifier) !== undefined);
    return new Unknown(isPackage ? { name: 'default', from: specifier } : { isUnread: true });
  }

  exportsOf(source: Source): Value {
    const known = this.#byFile.get(source);
    if (known) return known.get('exports');
    const exports = new Fields();
    const module = new Fields([['exports', exports]]);
    this.#byFile.set(source, module);

    const real = source.real ?? '';
    const scope = new Scope();
    const meta = new Unknown();
    meta.slots.set('url', pathToFileURL(real).href).set('filename', real).set('dirname', dirname(real));
    scope.slots.set('module', module).set('exports', exports).set('this', undefined);
    scope.slots.set('import.meta', meta).set('__filename', real).set('__dirname', dirname(real));
    for (const statement of source.statements) this.#link(statement, scope, exports);
    this.#trace(source, scope);
    return module.get('exports');
  }

  #link(node: Node, scope: Scope, exports: Fields): void {
    const imported = (from: Node, name: string) => {
      let module: Value;
      return () => {
        module ??= this.#tracing.load(stringOf(from), node);
        if (name === '*') return module;
        return name === 'default' ? defaultOf(module) : (memberOf(module, name) ?? new Unknown({ name }));
      };
    };

    if (node.type === 'ImportDeclaration') {
      if (node.specifiers.length === 0) this.#tracing.load(node.source.value, node);
      for (const item of node.specifiers) {
        const whole = item.type === 'ImportNamespaceSpecifier' ? '*' : 'default';
        const name = item.type === 'ImportSpecifier' ? spelled(item.imported) : whole;
        scope.slots.set(item.local.name, imported(node.source, name));
      }
    } else if (node.type === 'ExportDefaultDeclaration')
      exports.slots.set('default', () => scope.get('default'));
    else if (node.type === 'ExportNamedDeclaration') {
      for (const { name } of declaredBy(node)) exports.slots.set(name, () => scope.get(name));
      for (const { local, exported } of node.specifiers) {
        const read = node.source ? imported(node.source, spelled(local)) : () => scope.get(spelled(local));
        exports.slots.set(spelled(exported), read);
      }
    } else if (node.type === 'ExportAllDeclaration') {
      const all = imported(node.source, '*');
      const module = node.exported ? new Fields([[spelled(node.exported), all]]) : all();
      for (const key of module instanceof Fields ? module.slots.keys() : [])
        if (key !== 'default' && !exports.slots.has(key)) exports.slots.set(key, () => memberOf(module, key));
    }
  }
}
