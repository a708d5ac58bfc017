import type { Node } from 'oxc-parser';
import { partsOf } from '../../shared/syntax/bindings.ts';
import { isFunction, nameOf } from '../../shared/syntax/functions.ts';
import type { Source } from '../../shared/syntax/source.ts';
import { ancestorsOf, callOf, pathOf } from '../../shared/syntax/tree.ts';

const MARK = /\b(debug(ging)?|here|test|xxx+|todo|temp|wtf)\b|>>>|^\d+$/i;
const PRINTS_ON_PURPOSE =
  /log($|[A-Z]|ger)|print|report|show|display|output|usage|help|debug|dump|^(main|info|warn|error)$/;

export const isPrint = (node: Node) => /^console\.(log|debug|trace|dir)$/.test(callOf(node)?.path ?? '');

/** The literal text of a print, as its reader would see it. */
function messageOf(print: Node): string {
  const [first] = callOf(print)?.args ?? [];
  const coloured = callOf(first)?.path.match(/^(chalk|colors|pc|kleur)\./) ? 'A coloured message' : '';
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
  const [first, second] = callOf(print)?.args ?? [];
  const isText =
    first && !second && /^(message|msg|output|text|line|usage|help|banner)$/.test(pathOf(first) ?? '');
  return (
    isText ||
    first?.type === 'SpreadElement' ||
    /^(ReturnStatement|LogicalExpression)$/.test(print.parent?.type ?? '')
  );
}

/** A bare value or a terse label is a leftover. A sentence, an error's report or a logger's own print is not. */
export function looksLeftOver(print: Node, source: Source): boolean {
  const message = messageOf(print);
  if (isSentence(message) || (callOf(print)?.args ?? []).length === 0) return false;
  if (passesOn(print)) return false;
  if (isLaidOut(print) && !MARK.test(message)) return false;
  const isMeant = ancestorsOf(print).some((above) => {
    if (above.type === 'IfStatement')
      return /debug|verbose|log|dev|silent|quiet|err/i.test(source.textOf(above.test));
    if (!isFunction(above)) return above.type === 'CatchClause';
    return (
      PRINTS_ON_PURPOSE.test(nameOf(above) ?? '') || /^(catch|listen)$/.test(callOf(above.parent)?.name ?? '')
    );
  });
  // A file that talks to its user through the console prints bare values on purpose too.
  return (
    !isMeant &&
    (MARK.test(message) ||
      source.nodes.filter((node) => isPrint(node) && isSentence(messageOf(node))).length < 2)
  );
}
