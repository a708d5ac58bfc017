import type { Node } from 'oxc-parser';
import { bindingOf, constantText, definitionOf, partsOf } from '../../shared/syntax/bindings.ts';
import { isFunction } from '../../shared/syntax/functions.ts';
import { callOf, keyOf, nodesIn, pathOf, propertyOf, stringOf, unwrapped } from '../../shared/syntax/tree.ts';
import type { Rule } from './rule.ts';
import { isSecretAssignment, keepOutOfCode } from './secrets.ts';

const SQL_STATEMENT =
  /^[\s(]*(select\s+(distinct\s+)?(top \d+\s+)?[\w.*?"`]+(\([^)]*\))?(\s+as\s+\w+)?\s*(,[^]*?\s)?from\s+[\w.?"`[(]\S*\s*($|;|,|(as\s+)?(\w+\s+)?(where|join|left|inner|order|group|limit)\b)|insert\s+(or \w+\s+)?into\s|update\s+\S+\s+set\s|delete\s+from\s+\S+\s*($|;|where\b)|(drop|alter|truncate)\s+table\s|with\s+\w+\s+as\s*\()/i;
const SQL_IN_CAPITALS =
  /^[\s(]*SELECT\s[^]*\sFROM\s|(^|\s)(WHERE|AND|OR)\s+[\w."]+\s*(=|<|>|I?LIKE\b|IN\b)|\bORDER BY\s/;
const MADE_SAFE = /escape|saniti[sz]e|quote|^(Number|parseInt|parseFloat|encodeURIComponent)$/i;
const FROM_REQUEST = /^(req|request|ctx)\.(body|query|params|headers|cookies)\b/;

/** Whether a value is known to hold no text from outside. */
function isHarmless(part: string | Node): boolean {
  if (typeof part === 'string' || constantText(part) !== undefined) return true;
  const node = unwrapped(part);
  if (node.type === 'ConditionalExpression') return isHarmless(node.consequent) && isHarmless(node.alternate);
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

/** The text of a string that is joined from literals and unknown values, with `?` for each value. */
function splicedText(node: Node): string | undefined {
  const parts = partsOf(node);
  if (parts.length === 1 || parts.every(isHarmless)) return undefined;
  return parts.map((part) => (typeof part === 'string' ? part : (constantText(part) ?? '?'))).join('');
}

function isWholeString({ type, parent }: Node): boolean {
  if (type !== 'TemplateLiteral' && type !== 'BinaryExpression') return false;
  return (
    parent?.type !== 'TaggedTemplateExpression' &&
    !(parent?.type === 'BinaryExpression' && parent.operator === '+')
  );
}

function comesFromRequest(node: Node | undefined): boolean {
  return (
    node !== undefined &&
    nodesIn(definitionOf(node)).some((part) => FROM_REQUEST.test(pathOf(definitionOf(part)) ?? ''))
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
        `${name}() runs text as code, which allows code injection. Parse the data, or call a function.`
      );
    },
  },
  {
    name: 'sql-injection',
    severity: 'error',
    check(node) {
      const text = isWholeString(node) && splicedText(node);
      return (
        text &&
        (SQL_STATEMENT.test(text) || SQL_IN_CAPITALS.test(text)) &&
        'SQL injection: a value is concatenated into this query. Pass it as a bound parameter.'
      );
    },
  },
  {
    name: 'command-injection',
    severity: 'error',
    check(node) {
      const call = callOf(node);
      const [command] = call?.args ?? [];
      if (!call || !command) return false;
      const usesShell =
        /^((cp|child_?process|shell(js)?)\.)?exec(Sync|Async)?$/i.test(call.path) ||
        (stringOf(callOf(call.receiver)?.args[0])?.endsWith('child_process') &&
          call.name.startsWith('exec') &&
          !call.name.includes('File')) ||
        (/^(spawn|execFile)(Sync)?$/.test(call.name) &&
          propertyOf(call.args.at(-1), 'shell')?.type === 'Literal');
      return (
        usesShell &&
        (splicedText(definitionOf(command)) !== undefined || comesFromRequest(command)) &&
        'Command injection: a value is put into a shell command. Use execFile with a list of arguments.'
      );
    },
  },
  {
    name: 'html-injection',
    severity: 'warning',
    check(node) {
      const call = callOf(node);
      const { name = '', value } = assignmentOf(node) ?? {};
      let html =
        /^(innerHTML|outerHTML|__html)$/.test(name) && node.type !== 'VariableDeclarator' ? value : undefined;
      if (call && (call.name === 'insertAdjacentHTML' || /^document\.write(ln)?$/.test(call.path)))
        html = call.args.at(-1);
      if (call && /^(res|reply)\.(send|write|end)$/.test(call.path)) {
        html = call.args.find((body) => splicedText(body)?.includes('<') && comesFromRequest(body));
      }
      return (
        (html &&
          !partsOf(html).every(isHarmless) &&
          'HTML injection (XSS): a value is written as HTML without escaping. Set it as text, or sanitise it.') ??
        false
      );
    },
  },
  {
    name: 'path-injection',
    severity: 'warning',
    check(node) {
      const call = callOf(node);
      const opens =
        call && /^((read|write|append)File(Sync)?|create(Read|Write)Stream|unlink(Sync)?)$/.test(call.name);
      return (
        opens &&
        comesFromRequest(call.args[0]) &&
        'Path traversal: the request chooses this file. Resolve the path, and check that it stays in its folder.'
      );
    },
  },
  {
    name: 'secret',
    severity: 'error',
    check(node) {
      const { name, value } = assignmentOf(node) ?? {};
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
        'Certificate checks are turned off, so anyone on the way can read this connection. Trust its CA instead.'
      );
    },
  },
  {
    name: 'debug-leftover',
    severity: 'warning',
    check(node) {
      if (node.type === 'DebuggerStatement') return 'A debugger statement is left in. Remove it.';
      const path = callOf(node)?.path ?? '';
      if (/^(it|test|describe)\.only$/.test(path))
        return `${path} keeps the other tests from running. Remove .only.`;
      return (
        /^console\.(log|debug|trace|dir)$/.test(path) &&
        `${path}() looks left over from debugging. Remove it, or use a logger.`
      );
    },
  },
];
