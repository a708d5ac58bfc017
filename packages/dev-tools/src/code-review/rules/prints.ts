import type { Node } from 'oxc-parser';
import { partsOf } from '../../shared/syntax/bindings.ts';
import { isFunction, nameOf } from '../../shared/syntax/functions.ts';
import type { Source } from '../../shared/syntax/source.ts';
import {
  ancestorsOf,
  callOf,
  childrenOf,
  nodesIn,
  pathOf,
  rootOf,
  stringOf,
} from '../../shared/syntax/tree.ts';

const MARK = /\b(debug(ging)?|here|test|xxx+|todo|wtf)\b|>>>|^\d+$/i;
const PRINTS_ON_PURPOSE =
  /(\blog|Log)($|[A-Z]|ger)|[dD]ebug|print|report|show|display|output|usage|help|dump|^(main|info|warn|error)$/;

const ERROR = /^(e|ex|exc|err\w*|\w+Err(or)?|std(err|out)\w*)$/;
const TROUBLE = /error|fail|warn|invalid|unable|cannot|unknown|unsupported|missing/i;
const PROGRESS = /^\W*(\p{Lu}\p{Ll}+(ing|ed)\b|\p{Ll}+ing \p{L})/u;
const COMMAND_LINE =
  /\bprocess\.(argv|exit|stdout|stdin)\b|\bexit\w*\(|(from |require\()['"](node:)?(chalk|\w*colors|kleur|ansis|commander|yargs|minimist|meow|cac|ora|inquirer|prompts|readline|@(oclif|clack|inquirer)\/\w+)['"/]/;

export const isPrint = (node: Node) => /^console\.(log|debug|trace|dir)$/.test(callOf(node)?.path ?? '');

/** The literal text of a print, as its reader would see it. */
function messageOf(print: Node): string {
  const [given] = callOf(print)?.args ?? [];
  const first = given?.type === 'AssignmentExpression' ? given.right : given;
  // `chalk.red('Stopped')`, chalk`{red Stopped}` and `'Stopped'.red`
  const isColoured =
    first?.type === 'TaggedTemplateExpression' ||
    /^(chalk|colors|pc|kleur)\./.test(callOf(first)?.path ?? '') ||
    (first?.type === 'MemberExpression' && stringOf(rootOf(first)) !== undefined);
  const coloured = isColoured ? 'A coloured message' : '';
  return (
    coloured +
    (first ? partsOf(first) : [])
      .filter((part) => typeof part === 'string')
      .join(' ')
      .trim()
  );
}

const isSentence = (message: string) =>
  (!MARK.test(message) || message.split(/\s+/).length > 4) &&
  /\p{L}+\W+\p{L}+\W+\p{L}|^\P{L}*\p{Lu}\p{L}+:?\s+\p{L}|\.\.\.$/u.test(message);

/** Whether the text is indented, or weaves several values together. */
function isLaidOut(print: Node): boolean {
  const parts = callOf(print)?.args.slice(0, 1).flatMap(partsOf) ?? [];
  const [start] = parts;
  return (
    (typeof start === 'string' && /^\s/.test(start)) ||
    parts.filter((part) => typeof part !== 'string').length > 1
  );
}

/** Whether it prints text that was made for printing, or is part of an expression such as `verbose && …`. */
function passesOn(print: Node): boolean {
  const args = callOf(print)?.args ?? [];
  const [first, second] = args;
  const isText =
    first && !second && /^(message|msg|output|text|line|usage|help|banner)$/.test(pathOf(first) ?? '');
  return (
    isText ||
    args.some(({ type }) => type === 'SpreadElement') ||
    /^(ReturnStatement|LogicalExpression)$/.test(print.parent?.type ?? '')
  );
}

/** Whether it prints an error, a blank line, a rule, or what a function has made ready to be read. */
function isOutput(print: Node): boolean {
  const args = callOf(print)?.args ?? [];
  const [first] = args;
  // A time, a translation or a named prefix opens a line of a log.
  const isFormatted = callOf(first)
    ? callOf(first)?.path !== 'JSON.stringify'
    : args.length > 1 && first && /^[A-Z][A-Z_]+$/.test(pathOf(first) ?? '');
  return (
    Boolean(isFormatted) ||
    args.every((arg) => /^[\s=*#~_─-]*$/.test(stringOf(arg) ?? 'a value')) ||
    args.flatMap((arg) => nodesIn(arg)).some((node) => ERROR.test(pathOf(node) ?? '')) ||
    TROUBLE.test(messageOf(print)) ||
    PROGRESS.test(messageOf(print))
  );
}

/** `'client connected', address` is a line for a log. `'user data', userData` only names its value. */
function tellsOfEvent(print: Node): boolean {
  const words: string[] =
    messageOf(print)
      .toLowerCase()
      .match(/\p{L}+/gu) ?? [];
  const names = (callOf(print)?.args ?? [])
    .flatMap((arg) => nodesIn(arg))
    .flatMap((node) => (node.type === 'Identifier' ? node.name.toLowerCase() : []));
  return words.length > 1 && !names.some((name) => words.includes(name) || name === words.join(''));
}

/** Whether it adds details to a warning or an error in the same branch. */
function isBesideError({ parent }: Node): boolean {
  const block = parent?.parent;
  if (block?.type !== 'BlockStatement' || block.parent?.type !== 'IfStatement') return false;
  return block.body.some(
    (statement) =>
      statement.type === 'ThrowStatement' ||
      (statement.type === 'ExpressionStatement' &&
        /^(error|warn)$/.test(callOf(statement.expression)?.name ?? '')),
  );
}

/** Whether it carries on from a sentence that the statement before it prints. */
function carriesOn({ parent }: Node): boolean {
  const statements = parent?.parent ? childrenOf(parent.parent) : [];
  const before = statements[statements.findIndex((statement) => statement === parent) - 1];
  const print = before?.type === 'ExpressionStatement' && isPrint(before.expression) && before.expression;
  return print && messageOf(print).split(/\s+/).length > 4;
}

function isMeant(print: Node, source: Source): boolean {
  const message = messageOf(print);
  if (isSentence(message) || passesOn(print)) return true;
  if (
    !MARK.test(message) &&
    (isBesideError(print) || carriesOn(print) || isLaidOut(print) || isOutput(print) || tellsOfEvent(print))
  )
    return true;
  return ancestorsOf(print).some((above) => {
    if (above.type === 'IfStatement')
      return /debug|verbose|log|dev|silent|quiet|err|trace|json|print|\b(opt(ion)?s|argv|flags)\./i.test(
        source.textOf(above.test),
      );
    if (!isFunction(above)) return above.type === 'CatchClause';
    return (
      PRINTS_ON_PURPOSE.test(nameOf(above) ?? '') || /^(catch|listen)$/.test(callOf(above.parent)?.name ?? '')
    );
  });
}

/** A bare value or a terse label is a leftover. A sentence, an error's report or a logger's own print is not. */
export function looksLeftOver(print: Node, source: Source): boolean {
  if (isMeant(print, source)) return false;
  if (MARK.test(messageOf(print))) return true;
  // A file that talks to its user through the console prints bare values on purpose too.
  const isSpeech = (node: Node) =>
    isPrint(node) && (isSentence(messageOf(node)) || isLaidOut(node) || tellsOfEvent(node));
  return !COMMAND_LINE.test(source.text) && source.nodes.filter(isSpeech).length < 2;
}
