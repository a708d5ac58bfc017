import type { Node, SwitchStatement, TryStatement, TSEnumDeclaration } from 'oxc-parser';
import { declaredBy } from '../../shared/syntax/bindings.ts';
import { ownNodesOf } from '../../shared/syntax/functions.ts';
import { pathOf, stringOf } from '../../shared/syntax/tree.ts';
import { itemsOf } from './objects.ts';
import { bind } from './patterns.ts';
import type { Scope } from './scope.ts';
import { isObject, Settled, Thrown, Unknowable, unknowable } from './values.ts';

type Exit =
  { by: 'return'; value: unknown } | { by: 'break' | 'continue'; label: string | undefined } | undefined;

const hoistedIn = new WeakMap<Node, string[]>();

/** Declares the `var`s of a function's body or a module. */
export function hoistVariables(body: Node, scope: Scope): void {
  const names =
    hoistedIn.get(body) ??
    ownNodesOf(body)
      .filter((node) => node.type === 'VariableDeclaration' && node.kind === 'var')
      .flatMap(declaredBy)
      .map(({ name }) => name);
  hoistedIn.set(body, names);
  for (const name of names) if (!scope.values.has(name)) scope.values.set(name, undefined);
}

export function hoistFunctions(statements: Node[], scope: Scope): void {
  for (const node of statements)
    if (node.type === 'FunctionDeclaration' && node.id) scope.values.set(node.id.name, scope.evaluate(node));
}

export function runAll(statements: Node[], scope: Scope): Exit {
  hoistFunctions(statements, scope);
  for (const statement of statements) {
    const exit = run(statement, scope);
    if (exit) return exit;
  }
  return undefined;
}

export function run(node: Node, scope: Scope): Exit {
  scope.reasoning.step();
  switch (node.type) {
    case 'BlockStatement':
      return runAll(node.body, scope.inner());
    case 'ExpressionStatement':
      return void scope.evaluate(node.expression);
    case 'FunctionDeclaration':
    case 'EmptyStatement':
    case 'TSDeclareFunction':
    case 'TSInterfaceDeclaration':
    case 'TSTypeAliasDeclaration':
      return undefined;
    case 'ClassDeclaration':
      return void scope.values.set(node.id?.name ?? 'default', scope.evaluate(node));
    case 'TSEnumDeclaration':
      return void scope.values.set(node.id.name, enumOf(node, scope));
    case 'VariableDeclaration':
      for (const { id, init } of node.declare ? [] : node.declarations) {
        if (init || node.kind !== 'var')
          bind(
            id,
            init ? scope.evaluate(init) : undefined,
            scope,
            node.kind === 'var' ? 'assign' : 'declare',
          );
      }
      return undefined;
    case 'ReturnStatement':
      return { by: 'return', value: node.argument ? scope.evaluate(node.argument) : undefined };
    case 'ThrowStatement':
      throw new Thrown(scope.evaluate(node.argument));
    case 'BreakStatement':
    case 'ContinueStatement':
      return { by: node.type === 'BreakStatement' ? 'break' : 'continue', label: node.label?.name };
    case 'LabeledStatement': {
      const exit = run(node.body, scope);
      return exit?.by === 'break' && exit.label === node.label.name ? undefined : exit;
    }
    case 'IfStatement': {
      const branch = scope.reasoning.decided(node, scope.evaluate(node.test))
        ? node.consequent
        : node.alternate;
      return branch ? run(branch, scope) : undefined;
    }
    case 'SwitchStatement':
      return runSwitch(node, scope);
    case 'TryStatement':
      return runTry(node, scope);
    case 'ForOfStatement':
    case 'ForInStatement':
    case 'ForStatement':
    case 'WhileStatement':
    case 'DoWhileStatement': {
      const own = node.parent?.type === 'LabeledStatement' ? node.parent.label.name : undefined;
      for (const turn of turnsOf(node, scope)) {
        const exit = run(node.body, turn);
        if (exit?.by === 'return' || (exit?.label && exit.label !== own)) return exit;
        if (exit?.by === 'break') break;
      }
      return undefined;
    }
    default:
      return unknowable(`uses a ${node.type}`);
  }
}

function runSwitch(node: SwitchStatement, scope: Scope): Exit {
  const { cases } = node;
  const subject = scope.evaluate(node.discriminant);
  const match =
    cases.find(({ test }) => test && scope.evaluate(test) === subject) ?? cases.find(({ test }) => !test);
  scope.reasoning.decided(match ?? node, true);
  const exit =
    match &&
    runAll(
      cases.slice(cases.indexOf(match)).flatMap(({ consequent }) => consequent),
      scope.inner(),
    );
  return exit?.by === 'break' && !exit.label ? undefined : exit;
}

function runTry({ block, handler, finalizer }: TryStatement, scope: Scope): Exit {
  const attempt = (work: () => Exit): { exit?: Exit; error?: Error } => {
    try {
      return { exit: work() };
    } catch (error) {
      if (error instanceof Unknowable || !(error instanceof Error)) throw error;
      return { error };
    }
  };
  let ending = attempt(() => run(block, scope));
  const { error } = ending;
  if (handler && scope.reasoning.decided(handler, error)) {
    const caught = scope.inner();
    bind(handler.param, error instanceof Thrown ? error.value : error, caught, 'declare');
    ending = attempt(() => run(handler.body, caught));
  }
  const last = finalizer ? run(finalizer, scope) : undefined;
  if (!last && ending.error) throw ending.error;
  return last ?? ending.exit;
}

function* turnsOf(loop: Node, outer: Scope): Generator<Scope> {
  if (loop.type === 'ForOfStatement' || loop.type === 'ForInStatement') {
    const { left } = loop;
    const isDeclared = left.type === 'VariableDeclaration';
    const whole = outer.evaluate(loop.right);
    for (const item of loop.type === 'ForOfStatement' ? itemsOf(whole) : keysIn(whole)) {
      const turn = outer.inner();
      const value = 'await' in loop && loop.await ? Settled.awaited(item) : item;
      bind(
        isDeclared ? (left.declarations[0]?.id ?? null) : left,
        value,
        turn,
        isDeclared && left.kind !== 'var' ? 'declare' : 'assign',
      );
      yield turn;
    }
  } else if (
    loop.type === 'ForStatement' ||
    loop.type === 'WhileStatement' ||
    loop.type === 'DoWhileStatement'
  ) {
    const { init, update } = loop.type === 'ForStatement' ? loop : {};
    let turn = outer.inner();
    if (init?.type === 'VariableDeclaration') run(init, turn);
    else if (init) turn.evaluate(init);
    if (loop.type === 'DoWhileStatement') yield turn;
    while (!loop.test || outer.reasoning.decided(loop, turn.evaluate(loop.test))) {
      yield turn;
      // Each turn has variables of its own, which its closures keep.
      turn = outer.inner(turn.values);
      if (update) turn.evaluate(update);
    }
  }
}

function keysIn(value: unknown): string[] {
  const keys: string[] = [];
  for (const key in isObject(value) ? value : new Object(value)) keys.push(key);
  return keys;
}

function enumOf({ body }: TSEnumDeclaration, outer: Scope): object {
  const scope = outer.inner();
  const entries: [PropertyKey, unknown][] = [];
  let value: unknown = -1;
  for (const { id, initializer } of body.members) {
    const name = pathOf(id) ?? stringOf(id) ?? '';
    value = initializer ? scope.evaluate(initializer) : Number(value) + 1;
    scope.values.set(name, value);
    entries.push([name, value]);
    if (typeof value === 'number') entries.push([value, name]);
  }
  return Object.fromEntries(entries);
}
