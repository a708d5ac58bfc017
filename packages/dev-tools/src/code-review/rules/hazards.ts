import type { Node } from 'oxc-parser';
import { bindingOf, constantText, definitionOf, partsOf } from '../../shared/syntax/bindings.ts';
import { isFunction } from '../../shared/syntax/functions.ts';
import { callOf, keyOf, nodesIn, pathOf, propertyOf, stringOf, unwrapped } from '../../shared/syntax/tree.ts';
import { flows, shellCommandOf } from './flows.ts';
import { isPrint, looksLeftOver } from './prints.ts';
import { requestDataIn } from './request-data.ts';
import type { Rule } from './rule.ts';
import { isSecretAssignment, keepOutOfCode } from './secrets.ts';
import { isSplicedSql, valuesInSql } from './sql.ts';

const MADE_SAFE = /escape|saniti[sz]e|purify|quote|^esc$|^(Number|parseInt|parseFloat|encodeURIComponent)$/i;

/** Whether a value is known to hold no text from outside. */
function isHarmless(part: string | Node): boolean {
  if (typeof part === 'string' || constantText(part) !== undefined) return true;
  const node = unwrapped(part);
  if (node.type === 'ConditionalExpression') return isHarmless(node.consequent) && isHarmless(node.alternate);
  const type = bindingOf(node)?.typeAnnotation?.typeAnnotation.type;
  if (type === 'TSNumberKeyword' || type === 'TSBooleanKeyword') return true;
  if (/(^|\.)([A-Z][A-Z\d_]+|length|__dirname)$/.test(pathOf(node) ?? '')) return true;
  const call = callOf(definitionOf(node));
  // `ids.map(() => '?').join(', ')`
  const mapper = call?.name === 'join' ? callOf(call.receiver)?.args[0] : undefined;
  const isPlaceholders =
    mapper && nodesIn(mapper).some((inner) => partsOf(inner).some((text) => text === '?' || text === '$'));
  const isOfConstants =
    call &&
    isFunction(definitionOf(call.callee)) &&
    call.args.length > 0 &&
    call.args.every((arg) => constantText(arg) !== undefined);
  return (
    Boolean(isPlaceholders || isOfConstants) || MADE_SAFE.test((mapper && pathOf(mapper)) ?? call?.name ?? '')
  );
}

/** Whether a value is markup that the program made itself: the result of a function, or one that is named so. */
function isMarkup(part: string | Node): boolean {
  if (typeof part === 'string' || requestDataIn(part)) return false;
  if (isFunction(part)) return true;
  if (part.type === 'ConditionalExpression')
    return [part.consequent, part.alternate]
      .flatMap(partsOf)
      .every((each) => isHarmless(each) || isMarkup(each));
  return (
    callOf(definitionOf(part)) !== undefined ||
    /html|markup|svg|icon|css|style|template|highlighted/i.test(pathOf(part) ?? '')
  );
}

/** A name and the value that the code gives it. */
function assignmentOf(node: Node): { name: string | undefined; value: Node | null } | undefined {
  if (node.type === 'VariableDeclarator') return { name: pathOf(node.id), value: node.init };
  if (node.type === 'Property' || node.type === 'PropertyDefinition')
    return { name: keyOf(node), value: node.value };
  if (node.type !== 'AssignmentExpression' && node.type !== 'AssignmentPattern') return undefined;
  return { name: keyOf(node.left) ?? pathOf(node.left), value: node.right };
}

/** What must not be merged: injection, secrets, and what debugging leaves behind. */
export const hazards: Rule[] = [
  ...flows,
  {
    name: 'eval',
    severity: 'error',
    check(node) {
      const call = callOf(node);
      if (!call || bindingOf(call.callee)?.parent?.type === 'FunctionDeclaration') return false;
      const name = call.path.replace(/^(window|globalThis|global|self)\./, '');
      const [first] = call.args;
      const takesText = first && partsOf(first).some((part) => typeof part === 'string');
      const runsText =
        /^(eval|Function|vm\.runIn\w*Context)$/.test(name) ||
        (/^set(Timeout|Interval)$/.test(name) && takesText);
      return (
        runsText &&
        (name.startsWith('set') || !call.args.every((arg) => constantText(arg) !== undefined)) &&
        `${name}() runs text as code, which allows code injection. Parse the data, or call a function.`
      );
    },
  },
  {
    name: 'sql-injection',
    severity: 'error',
    roles: ['product'],
    check: (node) =>
      isSplicedSql(node) &&
      !valuesInSql(node).every(isHarmless) &&
      'SQL injection: a value is concatenated into this query. Pass it as a bound parameter.',
  },
  {
    name: 'command-injection',
    severity: 'error',
    roles: ['product'],
    check(node) {
      const call = callOf(node);
      const command = call && shellCommandOf(call);
      const parts = command ? partsOf(definitionOf(command)) : [];
      return (
        parts.length > 1 &&
        !parts.every(
          (part) =>
            isHarmless(part) ||
            (typeof part !== 'string' && callOf(part)?.args.length === 0 && !callOf(part)?.receiver),
        ) &&
        'Command injection: a value is put into a shell command. Use execFile with a list of arguments.'
      );
    },
  },
  {
    name: 'html-injection',
    severity: 'warning',
    roles: ['product'],
    check(node) {
      const call = callOf(node);
      const { name = '', value } = assignmentOf(node) ?? {};
      let html =
        /^(innerHTML|outerHTML|__html)$/.test(name) &&
        (node.type === 'Property' || (node.type === 'AssignmentExpression' && keyOf(node.left)))
          ? value
          : undefined;
      if (call && (call.name === 'insertAdjacentHTML' || /^document\.write(ln)?$/.test(call.path)))
        html = call.args.at(-1);
      return (
        (html &&
          !partsOf(html).every((part) => isHarmless(part) || isMarkup(part)) &&
          'HTML injection (XSS): a value is written as HTML without escaping. Set it as text, or sanitise it.') ??
        false
      );
    },
  },
  {
    name: 'secret',
    severity: 'error',
    check(node) {
      const { name, value } = assignmentOf(node) ?? {};
      // The secret of a session or a token is one whatever it says.
      const signer = callOf(node.type === 'Property' ? node.parent?.parent : node);
      const signs =
        /^(jwt|jsonwebtoken)\.(sign|verify)$/.test(signer?.path ?? '') && node.type === 'CallExpression';
      const guards = name === 'secret' && /session|jwt|cookie/i.test(signer?.name ?? '');
      if (stringOf(signs ? signer?.args[1] : undefined) || (guards && stringOf(value)))
        return keepOutOfCode('A signing secret is hard-coded here');
      const text = stringOf(value?.type === 'LogicalExpression' ? value.right : value);
      return (
        name && text && isSecretAssignment(name, text) && keepOutOfCode(`A secret is hard-coded in ${name}`)
      );
    },
  },
  {
    name: 'tls-unchecked',
    severity: 'warning',
    check(node, source) {
      const { name, value } = assignmentOf(node) ?? {};
      const setting = value?.type === 'Literal' ? `${name}=${source.textOf(value)}` : '';
      return (
        /^(rejectUnauthorized=false|NODE_TLS_REJECT_UNAUTHORIZED=.?0.?)$/.test(setting) &&
        // A server that asks for a client's certificate judges it later.
        !propertyOf(node.parent, 'requestCert') &&
        'Certificate checks are turned off, so anyone on the way can read this connection. Trust its CA instead.'
      );
    },
  },
  {
    name: 'debug-leftover',
    severity: 'warning',
    roles: ['product', 'tooling', 'sample'],
    check(node) {
      if (node.type === 'DebuggerStatement') return 'A debugger statement is left in. Remove it.';
      const path = callOf(node)?.path ?? '';
      return (
        /^(it|test|describe)\.only$/.test(path) && `${path} keeps the other tests from running. Remove .only.`
      );
    },
  },
  {
    name: 'debug-leftover',
    severity: 'warning',
    roles: ['product'],
    check: (node, source) =>
      isPrint(node) &&
      looksLeftOver(node, source) &&
      `${callOf(node)?.path}() looks left over from debugging. Remove it, or use a logger.`,
  },
];
