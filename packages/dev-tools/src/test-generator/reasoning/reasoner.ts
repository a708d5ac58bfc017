import type { Node } from 'oxc-parser';
import { type Callable, parametersOf } from '../../shared/syntax/functions.ts';
import type { Source } from '../../shared/syntax/source.ts';
import { keyOf } from '../../shared/syntax/tree.ts';
import { evaluate, itemsOf } from './expressions.ts';
import { Scope } from './scope.ts';
import { read, Thrown, unknowable } from './values.ts';

const MOST_STEPS = 3_000;

type Exit = { by: 'return'; value: unknown } | { by: 'break' | 'continue' } | undefined;

/**
 * Works out what a function gives for literal arguments, from its syntax tree. Nothing is loaded or
 * run: it knows arithmetic, text, lists and control flow, and anything else is `Unknowable`.
 */
export class Reasoner {
  readonly source: Source;
  /** The branches taken and the boundaries touched. */
  readonly path = new Set<string>();
  #steps = 0;
  #depth = 0;

  constructor(source: Source) {
    this.source = source;
  }

  step(): void {
    if (++this.#steps > MOST_STEPS) unknowable('takes very long, or never ends');
  }

  decided(at: Node, condition: unknown): boolean {
    this.path.add(`${at.start}-${at.end} ${Boolean(condition)}`);
    return Boolean(condition);
  }

  compared(at: Node & { operator: string }, left: unknown, right: unknown): void {
    const isNear = typeof left === 'number' && typeof right === 'number' && Math.abs(left - right) <= 1;
    if (isNear && /^[<>]/.test(at.operator))
      this.path.add(`${at.start}-${at.end} by ${Math.sign(left - right)}`);
  }

  closure(callable: Callable, scope: Scope) {
    if (callable.async) unknowable('awaits other work');
    const isArrow = callable.type === 'ArrowFunctionExpression';
    return (...args: unknown[]) => this.call(callable, args, new Scope(scope, isArrow ? scope.self : null));
  }

  call(callable: Callable, args: unknown[], scope: Scope): unknown {
    const { body, generator } = callable;
    if (!body || generator || ++this.#depth > 100) unknowable('is a generator, or recurses deeply');
    for (const [index, { pattern, fallback, isRest }] of parametersOf(callable).entries()) {
      const given = isRest ? args.slice(index) : args[index];
      this.#bind(
        pattern,
        fallback && this.decided(fallback, given === undefined) ? evaluate(fallback, scope, this) : given,
        scope,
      );
    }
    const exit =
      body.type === 'BlockStatement' ? this.#run(body, scope) : { value: evaluate(body, scope, this) };
    this.#depth--;
    return exit && 'value' in exit ? exit.value : undefined;
  }

  #bind(pattern: Node | null, value: unknown, scope: Scope): void {
    if (pattern?.type === 'Identifier') scope.declare(pattern, value);
    else if (pattern?.type === 'AssignmentPattern') {
      this.#bind(pattern.left, value === undefined ? evaluate(pattern.right, scope, this) : value, scope);
    } else if (pattern?.type === 'ArrayPattern') {
      for (const [index, element] of pattern.elements.entries())
        this.#bind(element, itemsOf(value)[index], scope);
    } else if (pattern?.type === 'ObjectPattern') {
      for (const property of pattern.properties) {
        this.#bind(
          property.value ?? property,
          read(value, keyOf(property) ?? unknowable('takes the rest of an object')),
          scope,
        );
      }
    } else if (pattern) unknowable('takes the rest of a list');
  }

  #runAll(statements: Node[], scope: Scope): Exit {
    for (const statement of statements) {
      const exit = this.#run(statement, scope);
      if (exit) return exit;
    }
    return undefined;
  }

  #run(node: Node, scope: Scope): Exit {
    const value = (inner: Node) => evaluate(inner, scope, this);
    this.step();
    switch (node.type) {
      case 'BlockStatement':
        return this.#runAll(node.body, scope);
      case 'ExpressionStatement':
        return void value(node.expression);
      case 'FunctionDeclaration':
      case 'EmptyStatement':
        return undefined;
      case 'VariableDeclaration':
        for (const { id, init } of node.declarations) this.#bind(id, init ? value(init) : undefined, scope);
        return undefined;
      case 'ReturnStatement':
        return { by: 'return', value: node.argument ? value(node.argument) : undefined };
      case 'ThrowStatement':
        throw new Thrown(value(node.argument));
      case 'BreakStatement':
      case 'ContinueStatement':
        return node.label
          ? unknowable('jumps to a label')
          : { by: node.type === 'BreakStatement' ? 'break' : 'continue' };
      case 'IfStatement': {
        const branch = this.decided(node, value(node.test)) ? node.consequent : node.alternate;
        return branch ? this.#run(branch, scope) : undefined;
      }
      case 'SwitchStatement': {
        const subject = value(node.discriminant);
        const match =
          node.cases.find(({ test }) => test && value(test) === subject) ??
          node.cases.find(({ test }) => !test);
        this.decided(match ?? node, true);
        const exit =
          match &&
          this.#runAll(
            node.cases.slice(node.cases.indexOf(match)).flatMap(({ consequent }) => consequent),
            scope,
          );
        return exit?.by === 'break' ? undefined : exit;
      }
      case 'ForOfStatement':
      case 'ForStatement':
      case 'WhileStatement':
        for (const turn of this.#turnsOf(node, scope)) {
          const exit = this.#run(node.body, turn);
          if (exit?.by === 'return') return exit;
          if (exit?.by === 'break') break;
        }
        return undefined;
      default:
        return unknowable(`uses a ${node.type}`);
    }
  }

  *#turnsOf(loop: Node, scope: Scope): Generator<Scope> {
    if (loop.type === 'ForOfStatement') {
      const pattern = loop.left.type === 'VariableDeclaration' ? loop.left.declarations[0]?.id : undefined;
      for (const item of itemsOf(evaluate(loop.right, scope, this))) {
        const turn = new Scope(scope);
        this.#bind(pattern ?? unknowable('reuses a loop variable'), item, turn);
        yield turn;
      }
    } else if (loop.type === 'ForStatement' || loop.type === 'WhileStatement') {
      const { init, update } = loop.type === 'ForStatement' ? loop : {};
      if (init?.type === 'VariableDeclaration') this.#run(init, scope);
      else if (init) evaluate(init, scope, this);
      while (!loop.test || this.decided(loop, evaluate(loop.test, scope, this))) {
        yield new Scope(scope);
        if (update) evaluate(update, scope, this);
      }
    }
  }
}
