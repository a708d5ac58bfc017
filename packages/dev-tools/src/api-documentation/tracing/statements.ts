import type { ForInStatement, ForOfStatement, ForStatement, Node, TSEnumDeclaration } from 'oxc-parser';
import { pathOf, stringOf } from '../../shared/syntax/tree.ts';
import { bind } from './patterns.ts';
import { Fields, isKnown, Scope, type Tracing, truthOf, Unknown, type Value } from './values.ts';

const MOST_ROUNDS = 500;

/** How a statement surely leaves. Where a condition cannot be told, every branch is taken and none leaves. */
type Exit = 'return' | 'break' | 'continue' | undefined;

export function traceAll(tracing: Tracing, statements: Node[], scope: Scope): Exit {
  for (const statement of statements) {
    const declared = ('declaration' in statement && statement.declaration) || statement;
    if (declared.type === 'FunctionDeclaration' && declared.id)
      scope.slots.set(declared.id.name, tracing.closureOf(declared, scope));
  }
  for (const statement of statements) {
    const exit = trace(tracing, statement, scope);
    if (exit) return exit;
  }
  return undefined;
}

function trace(tracing: Tracing, node: Node | null | undefined, scope: Scope): Exit {
  const value = (inner: Node | null | undefined) => tracing.evaluate(inner, scope);
  const perhaps = (branch: Node[]) => traceAll(tracing, branch, new Scope(scope, 'unsure'));

  switch (node?.type) {
    case 'ExpressionStatement':
      value(node.expression);
      break;
    case 'VariableDeclaration':
      for (const { id, init } of node.declare ? [] : node.declarations)
        bind(tracing, id, value(init), scope, node.kind === 'var' ? scope.home : scope);
      break;
    case 'ClassDeclaration':
      if (node.id) scope.slots.set(node.id.name, value(node));
      break;
    case 'TSEnumDeclaration':
      scope.slots.set(node.id.name, enumOf(tracing, node, scope));
      break;
    case 'TSImportEqualsDeclaration':
      scope.slots.set(node.id.name, value(node.moduleReference));
      break;
    case 'ExportNamedDeclaration':
      return trace(tracing, node.declaration, scope);
    case 'ExportDefaultDeclaration': {
      const name = 'id' in node.declaration ? node.declaration.id?.name : undefined;
      if (name) trace(tracing, node.declaration, scope);
      scope.slots.set('default', name && scope.slots.has(name) ? scope.get(name) : value(node.declaration));
      break;
    }
    case 'TSExportAssignment': {
      const module = scope.lookUp('module');
      if (module instanceof Fields) module.slots.set('exports', value(node.expression));
      break;
    }
    case 'BlockStatement':
      return traceAll(tracing, node.body, new Scope(scope));
    case 'TryStatement': {
      const exit = trace(tracing, node.block, scope);
      return trace(tracing, node.finalizer, scope) ?? exit;
    }
    case 'IfStatement': {
      const truth = truthOf(value(node.test));
      if (truth !== undefined) return trace(tracing, truth ? node.consequent : node.alternate, scope);
      const [then, otherwise] = [perhaps([node.consequent]), node.alternate && perhaps([node.alternate])];
      return then === otherwise ? then : undefined;
    }
    case 'SwitchStatement': {
      const subject = value(node.discriminant);
      const start = isKnown(subject) ? node.cases.findIndex(({ test }) => value(test) === subject) : -1;
      if (start === -1) {
        for (const { consequent } of node.cases) perhaps(consequent);
        break;
      }
      const taken = node.cases.slice(start).flatMap(({ consequent }) => consequent);
      const exit = traceAll(tracing, taken, new Scope(scope));
      return exit === 'break' ? undefined : exit;
    }
    case 'ForOfStatement':
    case 'ForInStatement':
      return traceEach(tracing, node, scope);
    case 'ForStatement':
      return traceCounting(tracing, node, new Scope(scope));
    case 'WhileStatement':
    case 'DoWhileStatement':
      perhaps([node.body]);
      break;
    case 'ReturnStatement':
      scope.home.returned.push(value(node.argument));
      return 'return';
    case 'BreakStatement':
      return 'break';
    case 'ContinueStatement':
      return 'continue';
    default:
  }
  return undefined;
}

function enumOf(tracing: Tracing, { body }: TSEnumDeclaration, scope: Scope): Fields {
  return new Fields(
    body.members.map(({ id, initializer }) => [
      pathOf(id) ?? stringOf(id) ?? '',
      initializer ? tracing.evaluate(initializer, scope) : new Unknown(),
    ]),
  );
}

function traceEach(tracing: Tracing, node: ForOfStatement | ForInStatement, scope: Scope): Exit {
  const subject = tracing.evaluate(node.right, scope);
  let items: Value[] | undefined;
  if (Array.isArray(subject)) items = node.type === 'ForOfStatement' ? [...subject] : Object.keys(subject);
  else if (subject instanceof Fields && isKnown(subject)) items = [...subject.slots.keys()];

  const target = node.left.type === 'VariableDeclaration' ? node.left.declarations[0]?.id : node.left;
  for (const item of items ?? [new Unknown()]) {
    const round = new Scope(scope, items ? 'block' : 'unsure');
    if (target) bind(tracing, target, item, round, round);
    const exit = trace(tracing, node.body, round);
    if (items && exit === 'return') return exit;
    if (exit === 'break') break;
  }
  return undefined;
}

function traceCounting(tracing: Tracing, { init, test, update, body }: ForStatement, scope: Scope): Exit {
  if (init?.type === 'VariableDeclaration') trace(tracing, init, scope);
  else tracing.evaluate(init, scope);
  for (let round = 0; round < MOST_ROUNDS; round++) {
    const truth = test ? truthOf(tracing.evaluate(test, scope)) : undefined;
    if (truth === false) break;
    const exit = trace(tracing, body, new Scope(scope, truth ? 'block' : 'unsure'));
    if (!truth || exit === 'break') break;
    if (exit === 'return') return exit;
    tracing.evaluate(update, scope);
  }
  return undefined;
}
