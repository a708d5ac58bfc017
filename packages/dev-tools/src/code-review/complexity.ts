import type { Node } from 'oxc-parser';
import { isFunction, labelOf } from '../shared/syntax/functions.ts';
import type { Source } from '../shared/syntax/source.ts';
import { ancestorsOf } from '../shared/syntax/tree.ts';

const BRANCHES = new Set([
  'AssignmentPattern',
  'CatchClause',
  'ConditionalExpression',
  'DoWhileStatement',
  'ForInStatement',
  'ForOfStatement',
  'ForStatement',
  'IfStatement',
  'LogicalExpression',
  'WhileStatement',
]);

function isBranch(node: Node): boolean {
  if (node.type === 'SwitchCase') return node.test !== null;
  if (node.type === 'AssignmentExpression') return ['&&=', '||=', '??='].includes(node.operator);
  if (node.type === 'MemberExpression' || node.type === 'CallExpression') return node.optional;
  return BRANCHES.has(node.type);
}

const isInitialiser = (node: Node) =>
  node.parent?.type === 'PropertyDefinition' && node.parent.value === node;

/** As in ESLint, a static block and a field's initialiser count as functions of their own. */
function isUnit(node: Node): boolean {
  return isFunction(node) || node.type === 'StaticBlock' || node.type === 'Program' || isInitialiser(node);
}

/** Cyclomatic complexity, as ESLint's `complexity` rule counts it. */
export function complexityOf(source: Source) {
  const counts = new Map(source.nodes.filter(isUnit).map((unit) => [unit, 1]));
  for (const branch of source.nodes.filter(isBranch)) {
    const unit = [branch, ...ancestorsOf(branch)].find(isUnit);
    if (unit) counts.set(unit, (counts.get(unit) ?? 1) + 1);
  }

  const [[, topLevel] = [undefined, 1], ...units] = counts;
  const functions = units
    .filter(([unit, complexity]) => (isFunction(unit) && unit.body) || complexity > 1)
    .map(([unit, complexity]) => ({
      name: unit.type === 'StaticBlock' ? '(static block)' : labelOf(unit),
      line: source.lineOf(unit),
      complexity,
    }));
  return functions.length > 0 ? functions : [{ name: '(top level)', line: 1, complexity: topLevel }];
}
