import { parseJsonc } from '@tutti/gateway';
import { createScanner, getNodeValue, type Node, parseTree } from 'jsonc-parser';
import { type Format, lineEndOf } from './edit.ts';

// The parser's own `modify` lays out the lines around an edit anew, and drops comments beside what it removes.

/** JSON, with any comments and trailing commas. */
export const json: Format = {
  empty: '{}\n',
  read: parseJsonc,

  make(given, edit) {
    const { path, value, mark } = edit;
    // An item of Tutti's may be there without a record of it, such as in settings that came from another machine.
    const text = mark ? withoutMarked(given, path, mark) : given;
    const { node, depth } = reach(text, path);
    const [name, ...deeper] = path.slice(depth);
    const wanted = name === undefined ? 'array' : 'object';
    if (name === undefined && !mark) {
      const before = text.slice(node.offset, endOf(node));
      return {
        text: splice(text, node.offset, endOf(node), laidOut(text, value, depth)),
        made: { ...edit, before },
      };
    }
    if (node.type !== wanted)
      throw new Error(`${path.slice(0, depth).join('.') || 'the whole'} is not an ${wanted}.`);

    const nested = deeper.reduceRight((inner, key) => ({ [key]: inner }), mark ? [value] : value);
    const member =
      name === undefined
        ? laidOut(text, value, depth + 1)
        : `${JSON.stringify(name)}: ${laidOut(text, nested, depth + 1)}`;
    return { text: append(text, node, member, depth), made: { ...edit, found: depth } };
  },

  undo(given, { path, mark, before, found = path.length }, isOurs) {
    let text = mark ? withoutMarked(given, path, mark) : given;
    const { node, depth } = reach(text, path);
    if (!mark && depth === path.length && isOurs(JSON.parse(JSON.stringify(getNodeValue(node)))))
      text = before === undefined ? remove(text, node) : splice(text, node.offset, endOf(node), before);

    for (let length = path.length; length > found; length--) {
      const holder = reach(text, path.slice(0, length));
      if (holder.depth === length && holder.node.children?.length === 0) text = remove(text, holder.node);
    }
    return text;
  },
};

const endOf = ({ offset, length }: Node) => offset + length;
const splice = (text: string, from: number, to: number, put = '') =>
  text.slice(0, from) + put + text.slice(to);
const spaceBefore = (text: string, offset: number) => text.slice(0, offset).trimEnd().length;

/** As far along a path as the text goes. Of two members with one name, the last counts. */
function reach(text: string, path: readonly string[]): { node: Node; depth: number } {
  let node = parseTree(text, [], { allowTrailingComma: true });
  if (!node) throw new Error('it has comments, but no settings. Add {} to it.');
  for (const [depth, name] of path.entries()) {
    const members: Node[] = node.type === 'object' ? (node.children ?? []) : [];
    const value = members.findLast(({ children }) => children?.[0]?.value === name)?.children?.[1];
    if (!value) return { node, depth };
    node = value;
  }
  return { node, depth: path.length };
}

const indentOf = (text: string) => /^[ \t]+(?=")/m.exec(text)?.[0] ?? '  ';
const newLine = (text: string, depth: number) => lineEndOf(text) + indentOf(text).repeat(depth);

function laidOut(text: string, value: unknown, depth: number): string {
  return JSON.stringify(value, null, indentOf(text)).replaceAll('\n', newLine(text, depth));
}

/** Where the comma after a member is, if it has one. */
function commaAfter(text: string, member: Node): number | undefined {
  const scanner = createScanner(text, true);
  scanner.setPosition(endOf(member));
  scanner.scan();
  return text[scanner.getTokenOffset()] === ',' ? scanner.getTokenOffset() : undefined;
}

function append(text: string, holder: Node, member: string, depth: number): string {
  const last = holder.children?.at(-1);
  const end = spaceBefore(text, endOf(holder) - 1);
  const line = newLine(text, depth + 1) + member;
  if (!last) return splice(text, end, end, end === endOf(holder) - 1 ? line + newLine(text, depth) : line);
  if (commaAfter(text, last) !== undefined) return splice(text, end, end, `${line},`);
  return splice(splice(text, end, end, line), endOf(last), endOf(last), ',');
}

/** The reverse of `append`. */
function remove(text: string, value: Node): string {
  const member = value.parent?.type === 'property' ? value.parent : value;
  const holder = member.parent ?? member;
  const siblings = holder.children ?? [];
  const [start, end] = [spaceBefore(text, member.offset), endOf(member)];
  const comma = commaAfter(text, member);
  // What follows on the member's line must not move up behind a comment.
  const followsComment = /\/\/.*$/.test(text.slice(text.lastIndexOf('\n', start - 1) + 1, start));
  const endsLine = /^,?[ \t]*\r?\n/.test(text.slice(end));
  const from = followsComment && !endsLine ? member.offset : start;
  if (comma !== undefined) return splice(splice(text, comma, comma + 1), from, end);

  const previous = siblings.at(-2);
  const earlierComma = previous && commaAfter(text, previous);
  if (earlierComma !== undefined) return splice(splice(text, from, end), earlierComma, earlierComma + 1);
  const isBare = start === holder.offset + 1 && spaceBefore(text, endOf(holder) - 1) === end;
  return splice(text, from, isBare ? endOf(holder) - 1 : end);
}

/** Takes Tutti's hooks out of a list of groups. A group that has gained someone else's hook keeps that. */
function withoutMarked(text: string, path: readonly string[], mark: string): string {
  const { node, depth } = reach(text, path);
  const isMarked = (item: Node) => JSON.stringify(getNodeValue(item)).includes(mark);
  const group = depth === path.length && node.type === 'array' ? node.children?.find(isMarked) : undefined;
  if (!group) return text;
  const hooks =
    group.children?.find(({ children }) => children?.[0]?.value === 'hooks')?.children?.[1]?.children ?? [];
  return withoutMarked(remove(text, (hooks.length > 1 && hooks.find(isMarked)) || group), path, mark);
}
