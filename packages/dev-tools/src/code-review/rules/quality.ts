import type { Node } from 'oxc-parser';
import { bindingOf, constantText, definitionOf } from '../../shared/syntax/bindings.ts';
import { isComponent } from '../../shared/syntax/components.ts';
import { functionAround, isFunction, labelOf } from '../../shared/syntax/functions.ts';
import { ancestorsOf, callOf, keyOf, pathOf } from '../../shared/syntax/tree.ts';
import type { Rule } from './rule.ts';

const DEEPEST = 4;
const MOST_PARAMETERS = 5;
const MOST_STATEMENTS = 50;

const isExit = ({ type }: Node) => /^(Return|Throw|Break|Continue)Statement$/.test(type);

function isNesting(node: Node): boolean {
  const isElseIf = node.parent?.type === 'IfStatement' && node.parent.alternate === node;
  return /^(If|For|ForIn|ForOf|While|DoWhile|Switch|Try)Statement$/.test(node.type) && !isElseIf;
}

function siblingsBefore(node: Node): Node[] {
  const { parent } = node;
  let siblings: Node[] = [];
  if (parent?.type === 'BlockStatement') siblings = parent.body;
  if (parent?.type === 'SwitchCase') siblings = parent.consequent;
  if (parent?.type === 'SwitchStatement') siblings = parent.cases;
  if (parent?.type === 'ObjectExpression') siblings = parent.properties;
  return siblings.slice(0, Math.max(siblings.indexOf(node), 0));
}

/** Likely bugs, and what makes code hard to change. Matters of taste are left to a formatter. */
export const quality: Rule[] = [
  {
    name: 'loose-equality',
    severity: 'warning',
    check(node, source) {
      if (node.type !== 'BinaryExpression' || (node.operator !== '==' && node.operator !== '!='))
        return false;
      const isSafe = [node.left, node.right].some((side) => /^(null$|typeof\b)/.test(source.textOf(side)));
      return !isSafe && `${node.operator} converts types before it compares. Use ${node.operator}=.`;
    },
  },
  {
    name: 'nan-comparison',
    severity: 'error',
    check: (node) =>
      node.type === 'BinaryExpression' &&
      /^[=!]==?$/.test(node.operator) &&
      [node.left, node.right].some((side) => pathOf(side) === 'NaN') &&
      'Nothing equals NaN, not even NaN. Use Number.isNaN().',
  },
  {
    name: 'assignment-in-condition',
    severity: 'error',
    check: (node, source) =>
      node.type === 'AssignmentExpression' &&
      node.parent?.type === 'IfStatement' &&
      !/\(\s*\(/.test(source.text.slice(node.parent.start, node.start)) &&
      'This condition assigns with =. To compare, use ===.',
  },
  {
    name: 'off-by-one',
    severity: 'warning',
    check(node, source) {
      if (node.type !== 'BinaryExpression' || node.operator !== '<=' || node.parent?.type !== 'ForStatement')
        return false;
      if (node.right.type !== 'MemberExpression' || keyOf(node.right) !== 'length') return false;
      const element = `${pathOf(node.right.object)}[${pathOf(node.left)}]`;
      return (
        source.textOf(node.parent.body).includes(element) &&
        `With <=, the last ${element} lies past the end. Use <.`
      );
    },
  },
  {
    name: 'eval',
    severity: 'warning',
    waiver: /ev[ai]l|new-func/i,
    check(node) {
      const { path = '', args = [] } = callOf(node) ?? {};
      return (
        /^(Function|vm\.runIn\w*Context)$/.test(path) &&
        args.some((arg) => constantText(arg) === undefined) &&
        `${path}() runs text as code. Make sure that none of it comes from outside.`
      );
    },
  },
  {
    name: 'empty-catch',
    severity: 'warning',
    check: (node, source) =>
      node.type === 'CatchClause' &&
      /^\{\s*\}$/.test(source.textOf(node.body)) &&
      'This empty catch swallows every error. Handle it, or say in a comment why it does not matter.',
  },
  {
    name: 'unreachable',
    severity: 'warning',
    check: (node) =>
      /^(Expression|Return|If)Statement$/.test(node.type) &&
      siblingsBefore(node).slice(-1).some(isExit) &&
      'This code is unreachable: the statement before it always leaves. Remove it.',
  },
  {
    name: 'duplicate',
    severity: 'error',
    check(node, source) {
      const identity = (item: Node) => {
        if (item.type === 'SwitchCase') return item.test && source.textOf(item.test);
        return item.type === 'Property' && item.kind === 'init' ? keyOf(item) : undefined;
      };
      const own = identity(node);
      return (
        Boolean(own) &&
        siblingsBefore(node)
          .slice(-200)
          .some((earlier) => identity(earlier) === own) &&
        `This ${node.type === 'Property' ? 'key' : 'case'} repeats an earlier one, so only one of them counts.`
      );
    },
  },
  {
    name: 'async-foreach',
    severity: 'warning',
    check(node) {
      const { name = '', args = [] } = callOf(node) ?? {};
      return (
        /^(forEach|filter|some|every|find)$/.test(name) &&
        isFunction(args[0]) &&
        args[0].async &&
        `${name}() does not wait for an async callback. Use for…of, or Promise.all with map.`
      );
    },
  },
  {
    name: 'floating-promise',
    severity: 'warning',
    check(node) {
      const call =
        node.type === 'ExpressionStatement' && functionAround(node)?.async && callOf(node.expression);
      const callee = call ? definitionOf(call.callee) : undefined;
      return (
        isFunction(callee) &&
        callee.async &&
        `${labelOf(callee)}() is async but not awaited, so its failure is unhandled. Await it.`
      );
    },
  },
  {
    name: 'throw-literal',
    severity: 'warning',
    check: (node) =>
      node.type === 'ThrowStatement' &&
      node.argument.type.endsWith('Literal') &&
      'A thrown string has no stack trace. Throw an Error.',
  },
  {
    name: 'unused',
    severity: 'info',
    check(node, source) {
      const { parent } = node;
      const isLocal = parent?.type === 'VariableDeclarator' && parent.id === node && functionAround(node);
      const isImport =
        parent && 'local' in parent && parent.type !== 'ExportSpecifier' && parent.local === node;
      if (node.type !== 'Identifier' || !(isLocal || isImport) || /^(_|React$)/.test(node.name)) return false;
      const declaration = parent?.parent;
      if (declaration?.type === 'VariableDeclaration' && declaration.kind.includes('using')) return false;
      // A component's markup may use what its script imports.
      if (isImport && isComponent(source.name)) return false;
      const isUsed = source.nodes.some(
        (other) =>
          'name' in other &&
          other.name === node.name &&
          other.start !== node.start &&
          (other.type === 'JSXIdentifier' || bindingOf(other) === node),
      );
      return !isUsed && `${node.name} is never used. Remove it.`;
    },
  },
  {
    name: 'no-var',
    severity: 'info',
    check: (node) =>
      node.type === 'VariableDeclaration' &&
      node.kind === 'var' &&
      !ancestorsOf(node).some(({ type }) => type === 'TSModuleBlock') &&
      !node.declare &&
      'var is visible outside its block. Use const or let.',
  },
  {
    name: 'no-any',
    severity: 'info',
    check: (node) =>
      node.type === 'TSAnyKeyword' && 'any turns off type checking. Name the type, or use unknown.',
  },
  {
    name: 'deep-nesting',
    severity: 'warning',
    check(node) {
      if (!isNesting(node)) return false;
      const ancestors = ancestorsOf(node);
      const depth = ancestors.slice(0, ancestors.findIndex(isFunction)).filter(isNesting).length;
      return (
        depth === DEEPEST && `This is nested ${DEEPEST + 1} levels deep. Return early, or extract a function.`
      );
    },
  },
  {
    name: 'many-parameters',
    severity: 'info',
    check: (node) =>
      isFunction(node) &&
      node.params.length > MOST_PARAMETERS &&
      `${labelOf(node)} takes ${node.params.length} parameters, which are easy to mix up. Pass an object.`,
  },
  {
    name: 'long-function',
    severity: 'info',
    check: (node) =>
      isFunction(node) &&
      node.body?.type === 'BlockStatement' &&
      node.body.body.length > MOST_STATEMENTS &&
      `${labelOf(node)} is long, with ${node.body.body.length} statements. Split it into named steps.`,
  },
];
