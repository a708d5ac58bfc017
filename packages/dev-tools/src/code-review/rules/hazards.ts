import type { Node } from 'oxc-parser';
import { definitionOf, partsOf } from '../../shared/syntax/bindings.ts';
import type { Source } from '../../shared/syntax/source.ts';
import { callOf, keyOf, stringOf } from '../../shared/syntax/tree.ts';
import { assignmentOf } from './assignments.ts';
import { uncheckedCertificates } from './certificates.ts';
import { evaluation } from './evaluation.ts';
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

/** The values in some HTML that look like plain text from outside. */
function unescapedIn(html: Node, source: Source): Node[] {
  const way = requestDataIn(html);
  if (way) return way;
  const node = definitionOf(html);
  const isAlone = partsOf(node).length === 1;
  return (isAlone ? [html] : partsOf(node))
    .flatMap(choicesIn)
    .filter(
      (part) =>
        (isAlone ? PLAINLY_TEXT : PLAIN_TEXT).test(wordsOf(part)) &&
        !MARKUP.test(source.textOf(part)) &&
        !callOf(definitionOf(part)) &&
        mayBeOutsideText(part, source),
    );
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

const causedBy = (causes: Node[], message: string) => causes.length > 0 && { message, causes };

/** What must not be merged: injection, secrets, and what debugging leaves behind. */
export const hazards: Rule[] = [
  ...flows,
  evaluation,
  uncheckedCertificates,
  {
    name: 'sql-injection',
    severity: 'error',
    roles: ['product'],
    waiver: /sql/i,
    check: (node, source) =>
      isSplicedSql(node) &&
      causedBy(
        valuesInSql(node).filter((value) => mayBeOutsideText(value, source)),
        'SQL injection: a value is concatenated into this query. Pass it as a bound parameter.',
      ),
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
      const values = parts
        .filter((part) => typeof part !== 'string')
        // To run a command that one is given is the purpose of the call.
        .filter((part) => !/\b(cmd|command)$/.test(wordsOf(part)));
      return (
        parts.length > 1 &&
        causedBy(
          values.filter((value) => mayBeOutsideText(value, source)),
          'Command injection: a value is put into a shell command. Use execFile with a list of arguments.',
        )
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
      return causedBy(
        html ? unescapedIn(html, source) : [],
        'HTML injection (XSS): a value is written as HTML without escaping. Set it as text, or sanitise it.',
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
