import type { Node } from 'oxc-parser';
import { declaredBy, definitionOf } from '../../shared/syntax/bindings.ts';
import { isFunction } from '../../shared/syntax/functions.ts';
import type { Source } from '../../shared/syntax/source.ts';
import { nodesIn, pathOf, stringOf } from '../../shared/syntax/tree.ts';
import type { Project } from '../project.ts';
import { PATH } from './built-ins.ts';
import { origins } from './functions.ts';
import { PrivateKey, privateFields, read } from './objects.ts';
import { keyIn } from './patterns.ts';
import { type Reasoner, Trail } from './reasoner.ts';
import { Scope } from './scope.ts';
import { hoistFunctions, hoistVariables, run } from './statements.ts';
import { isObject, lasting, Unknowable, unknowable } from './values.ts';

export interface Module {
  scope: Scope;
  isCommonJs: boolean;
  /** A namespace, or `module.exports`. */
  readonly exports: unknown;
  /** Why it may export more than that. */
  gaps: string[];
}

const spelled = (name: Node) => pathOf(name) ?? stringOf(name) ?? '';
const isTypeOnly = (node: Node) =>
  /^TS(?:Interface|TypeAlias)/.test(node.type) || ('exportKind' in node && node.exportKind === 'type');

/** Works out what each of a project's modules holds once it has loaded, as far as that can be known. */
export class Modules {
  readonly #project: Project;
  readonly #reasoner: Reasoner;
  readonly #loaded = new Map<Source, Module>();
  readonly #loading: Scope[] = [];

  constructor(project: Project, reasoner: Reasoner) {
    this.#project = project;
    this.#reasoner = reasoner;
  }

  load(source: Source): Module {
    const known = this.#loaded.get(source);
    if (known) return known;
    const scope = new Scope(this.#reasoner, source);
    const isCommonJs = !source.parsed.module.hasModuleSyntax;
    // The code holds `module`, so nothing of ours may hang on it.
    const module = { exports: {} };
    const loaded = {
      scope,
      isCommonJs,
      gaps: new Array<string>(),
      get exports() {
        return module.exports;
      },
    };
    this.#loaded.set(source, loaded);
    const isOutermost = this.#loading.push(scope) === 1;

    const statements = source.statements.map((node) => ('declaration' in node && node.declaration) || node);
    this.#reasoner.along(new Trail('module'), () => {
      scope.values.set('require', (specifier: unknown) => this.#required(String(specifier), source).exports);
      if (isCommonJs)
        scope.values.set('module', module).set('exports', module.exports).set('this', module.exports);
      hoistVariables(source.parsed.program, scope);
      hoistFunctions(statements, scope);
      for (const node of source.statements) this.#link(node, loaded, module.exports);
    });
    for (const node of statements.filter(({ type }) => !/^(?:Import|Export)/.test(type)))
      this.#reasoner.along(new Trail('module'), () => settle(node, loaded));

    if (isOutermost) keep(this.#loading.splice(0));
    return loaded;
  }

  #required(specifier: string, by: Source): Pick<Module, 'exports' | 'isCommonJs'> {
    if (/^(?:node:)?path(?:\/posix)?$/.test(specifier)) return { exports: PATH, isCommonJs: true };
    return this.load(this.#project.imported(specifier, by) ?? unknowable(`depends on ${specifier}`));
  }

  #imported(name: string, specifier: string, by: Source): unknown {
    const { exports, isCommonJs } = this.#required(specifier, by);
    if (name === '*' || (name === 'default' && isCommonJs && !read(exports, '__esModule'))) return exports;
    return isObject(exports) && name in exports
      ? read(exports, name)
      : unknowable(`depends on ${name} of ${specifier}`);
  }

  /** Imports and exports are followed only when they are used. */
  #link(node: Node, { scope, gaps }: Module, namespace: object): void {
    const offer = (name: string, get: () => unknown) =>
      Object.defineProperty(namespace, name, { get, enumerable: true, configurable: true });
    const from =
      (name: string, { value }: { value: string }) =>
      () =>
        this.#imported(name, value, scope.source);
    if (isTypeOnly(node)) return;

    if (node.type === 'ImportDeclaration') {
      for (const item of node.specifiers) {
        const whole = item.type === 'ImportDefaultSpecifier' ? 'default' : '*';
        scope.defer(
          item.local.name,
          from(item.type === 'ImportSpecifier' ? spelled(item.imported) : whole, node.source),
        );
      }
    } else if (node.type === 'ExportDefaultDeclaration' && !isTypeOnly(node.declaration)) {
      offer('default', () => scope.get(declaredBy(node)[0]?.name ?? 'default'));
    } else if (node.type === 'ExportNamedDeclaration') {
      for (const { name } of declaredBy(node)) offer(name, () => scope.get(name));
      for (const item of node.specifiers.filter(
        (each) => !isTypeOnly(each) && !isTypeOnly(definitionOf(each.local)),
      )) {
        const local = spelled(item.local);
        offer(spelled(item.exported), node.source ? from(local, node.source) : () => scope.get(local));
      }
    } else if (node.type === 'ExportAllDeclaration' && node.exported)
      offer(spelled(node.exported), from('*', node.source));
    else if (node.type === 'ExportAllDeclaration') {
      const source = this.#project.imported(node.source.value, scope.source);
      if (!source) gaps.push(`depends on ${node.source.value}`);
      const all = source && this.load(source).exports;
      for (const name of Object.keys(isObject(all) ? all : {}))
        if (name !== 'default' && !(name in namespace)) offer(name, from(name, node.source));
    }
  }
}

/** Works through a statement at a module's top. If that fails, all that it might have set is unknown. */
function settle(node: Node, module: Module): void {
  const { scope, isCommonJs, gaps } = module;
  if (node.type === 'VariableDeclaration' && node.declarations.length > 1) {
    for (const declarator of node.declarations) settle({ ...node, declarations: [declarator] }, module);
    return;
  }
  const isDefault = node.parent?.type === 'ExportDefaultDeclaration' && declaredBy(node).length === 0;
  try {
    if (isDefault && !isTypeOnly(node)) scope.values.set('default', scope.evaluate(node));
    else run(node, scope);
  } catch (error) {
    const why = error instanceof Unknowable ? error.message : 'is in a module that throws as it loads';
    const fail = () => unknowable(why);
    const declared = isDefault ? ['default'] : declaredBy(node).map(({ name }) => name);
    if (declared.length === 0 && spoilProperty(node, scope, fail)) return;
    if (isCommonJs && /\bexports\b/.test(scope.source.textOf(node))) gaps.push(why);
    for (const name of declared.length > 0 ? declared : changeableIn(node, scope)) scope.defer(name, fail);
  }
}

/** For `exports.name = …` and its like, only that property is unknown. */
function spoilProperty(node: Node, scope: Scope, get: () => never): boolean {
  if (node.type !== 'ExpressionStatement' || node.expression.type !== 'AssignmentExpression') return false;
  const { left } = node.expression;
  if (left.type !== 'MemberExpression' || !pathOf(left)) return false;
  try {
    const [object, key] = [scope.evaluate(left.object), keyIn(left, left.property, scope)];
    if (!isObject(object) || lasting.has(object) || key instanceof PrivateKey) return false;
    return Reflect.defineProperty(object, key, { get, enumerable: true, configurable: true });
  } catch {
    return false;
  }
}

/** The module's variables that a statement names, also through the functions that it names. */
function changeableIn(statement: Node, scope: Scope): string[] {
  const names = new Set<string>();
  const reached = new Set([statement]);
  for (const root of reached) {
    for (const node of nodesIn(root)) {
      if (node.type !== 'Identifier' || !scope.values.has(node.name)) continue;
      const [value, definition] = [scope.values.get(node.name), definitionOf(node)];
      const isAssigned =
        node.parent?.type === 'AssignmentExpression' || node.parent?.type === 'UpdateExpression';
      if (isFunction(definition)) reached.add(definition);
      else if (isAssigned || (isObject(value) && typeof value !== 'function' && !(value instanceof RegExp)))
        names.add(node.name);
    }
  }
  return [...names].filter((name) => name !== 'module' && name !== 'exports');
}

/** Marks all that modules hold as lasting. */
function keep(scopes: Scope[]): void {
  const waiting: unknown[] = scopes;
  for (const value of waiting) {
    if (!isObject(value) || lasting.has(value)) continue;
    lasting.add(value);
    if (value instanceof Scope) waiting.push(value.outer, ...value.values.values());
    else {
      const fields = Object.values(Object.getOwnPropertyDescriptors(value)).map(
        (field): unknown => field.value,
      );
      const items: unknown[] = value instanceof Map || value instanceof Set ? [...value.values()] : [];
      for (const held of [
        origins.get(value)?.scope,
        ...fields,
        ...items,
        ...(privateFields.get(value)?.values() ?? []),
      ])
        waiting.push(held);
    }
  }
}
