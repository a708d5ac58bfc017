import type { Node } from 'oxc-parser';
import { bindingOf, constantText, definitionOf, partsOf } from '../../shared/syntax/bindings.ts';
import type { Source } from '../../shared/syntax/source.ts';
import { ancestorsOf, callOf, keyOf, pathOf, stringOf } from '../../shared/syntax/tree.ts';
import { flows, shellCommandOf } from './flows.ts';
import { mayBeOutsideText, wordsOf } from './outside-text.ts';
import { isPrint, looksLeftOver } from './prints.ts';
import { requestDataIn } from './request-data.ts';
import type { Rule } from './rule.ts';
import { isSecretAssignment, keepOutOfCode } from './secrets.ts';
import { isSplicedSql, valuesInSql } from './sql.ts';

/** Names of plain text, such as people write. A value under another name may well be markup, or a number. */
const PLAIN_TEXT =
  /(^| )(\w*name|title|message|msg|description|comment|bio|subject|email|text|input|query|search|term|error|err|reason|url|path)$|^user\b(?! id)/;
const MARKUP = /html|markup|svg|icon|css|style|class|template|highlight|i18n|locale|lang|translat/i;
/** A value that is written alone is mostly meant as markup, unless its name leaves no doubt. */
const PLAINLY_TEXT = /^((user )?(name|text|message|comment|bio|input|query|value))$|^user |(input|query)$/;
const ASKS_FOR_NO_CHECK =
  /insecure|unsafe|unauthori[sz]ed|valid|verif|self.?signed|cert|strict|ignore|allow|skip|trust|disable|local|dev/i;

function isUnescaped(html: Node, source: Source): boolean {
  if (requestDataIn(html)) return true;
  const node = definitionOf(html);
  const isAlone = partsOf(node).length === 1;
  return (isAlone ? [html] : partsOf(node)).flatMap(choicesIn).some((part) => {
    const words = wordsOf(part);
    return (
      (isAlone ? PLAINLY_TEXT : PLAIN_TEXT).test(words) &&
      !MARKUP.test(source.textOf(part)) &&
      !callOf(definitionOf(part)) &&
      mayBeOutsideText(part, source)
    );
  });
}

/** The values that a part of a text may turn out to be. */
function choicesIn(part: string | Node): Node[] {
  if (typeof part === 'string') return [];
  if (part.type === 'ConditionalExpression') return [part.consequent, part.alternate].flatMap(choicesIn);
  if (part.type === 'LogicalExpression')
    return [...(part.operator === '&&' ? [] : [part.left]), part.right].flatMap(choicesIn);
  const parts = partsOf(part);
  return parts[0] === part ? [part] : parts.flatMap(choicesIn);
}

const blockAround = (node: Node) =>
  ancestorsOf(node).find(({ type }) => /^(ObjectExpression|BlockStatement|Program)$/.test(type)) ?? node;

/** Whether it runs only when a setting asks for it. */
function isOptedInto(node: Node, source: Source): boolean {
  return ancestorsOf(node).some((above) => {
    const test = above.type === 'LogicalExpression' ? above.left : 'test' in above && above.test;
    return test && ASKS_FOR_NO_CHECK.test(source.textOf(test));
  });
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
    waiver: /ev[ai]l|new-func/i,
    check(node) {
      const call = callOf(node);
      if (!call || bindingOf(call.callee)) return false;
      const name = call.path.replace(/^(window|globalThis|global|self)\./, '');
      const [first] = call.args;
      const parts = call.args.flatMap(partsOf).filter((part) => typeof part !== 'string');
      const isTimedText =
        /^set(Timeout|Interval)$/.test(name) &&
        first &&
        partsOf(first).some((part) => typeof part === 'string');
      // Nobody reaches for these by mistake: they compile templates and run users' scripts.
      const compilesInput =
        /^(Function|vm\.runIn\w*Context)$/.test(name) &&
        parts.some(
          (part) =>
            /^user\b|\b(input|payload)$/.test(wordsOf(part)) ||
            (name === 'Function' && parts.length === 1 && part.type === 'Identifier' && !bindingOf(part)),
        );
      const evaluates = name === 'eval' && parts.some((part) => constantText(part) === undefined);
      return (
        (isTimedText || compilesInput || evaluates) &&
        `${name}() runs text as code, which allows code injection. Parse the data, or call a function.`
      );
    },
  },
  {
    name: 'sql-injection',
    severity: 'error',
    roles: ['product'],
    check: (node, source) =>
      isSplicedSql(node) &&
      valuesInSql(node).some((value) => mayBeOutsideText(value, source)) &&
      'SQL injection: a value is concatenated into this query. Pass it as a bound parameter.',
  },
  {
    name: 'command-injection',
    severity: 'error',
    roles: ['product'],
    waiver: /child-process/,
    check(node, source) {
      const call = callOf(node);
      const command = call && shellCommandOf(call);
      const parts = command ? partsOf(definitionOf(command)) : [];
      // To run a command that one is given is the purpose of the call.
      const values = parts.filter(
        (part) => typeof part !== 'string' && !/\b(cmd|command)$/.test(wordsOf(part)),
      );
      return (
        parts.length > 1 &&
        values.some((value) => mayBeOutsideText(value, source)) &&
        'Command injection: a value is put into a shell command. Use execFile with a list of arguments.'
      );
    },
  },
  {
    name: 'html-injection',
    severity: 'warning',
    roles: ['product'],
    waiver: /danger|unsanitized|inner-?html/i,
    check(node, source) {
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
          isUnescaped(html, source) &&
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
        // Whoever asks for a client's certificate, or pins a server's, judges it for themselves.
        !/\b(requestCert|checkServerIdentity|getPeerCertificate)\b|[fF]ingerprint/.test(
          source.textOf(blockAround(node)),
        ) &&
        !isOptedInto(node, source) &&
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
    waiver: /console/i,
    check: (node, source) =>
      isPrint(node) &&
      looksLeftOver(node, source) &&
      `${callOf(node)?.path}() looks left over from debugging. Remove it, or use a logger.`,
  },
];
