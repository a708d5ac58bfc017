import { type Block, parse } from 'comment-parser';
import type { Comment, Node } from 'oxc-parser';
import type { Source } from './source.ts';
import { ancestorsOf } from './tree.ts';

/** Nodes that a comment reaches through, to the thing that they declare. */
const WRAPPER =
  /^(Export\w+Declaration|Variable\w+|Property|MethodDefinition|PropertyDefinition|AssignmentExpression|ExpressionStatement|TS(As|Satisfies)Expression)$/;
const DIRECTIVE = /^\s*(eslint|oxlint|biome-|prettier-|@ts-|[#@]__|istanbul|[cv]8 )/;

/** The comment right above a declaration. */
export function commentOn(node: Node, source: Source): Comment | undefined {
  const ancestors = ancestorsOf(node);
  const wrappers = ancestors.slice(
    0,
    ancestors.findIndex(({ type }) => !WRAPPER.test(type)),
  );
  const decorators: Node[] = ('decorators' in node && node.decorators) || [];
  let start = Math.min(...[node, ...wrappers, ...decorators].map((part) => part.start));
  for (const comment of source.parsed.comments.filter(({ end }) => end <= start).reverse()) {
    const gap = source.text.slice(comment.end, start);
    if (gap.trim() !== '') return undefined;
    if (!DIRECTIVE.test(comment.value)) return comment;
    start = comment.start;
  }
  return undefined;
}

/** The JSDoc block on a declaration. */
export function docOf(node: Node, source: Source): Block | undefined {
  const comment = commentOn(node, source);
  const [block] = comment?.type === 'Block' ? parse(source.textOf(comment)) : [];
  const isFileHeader = block?.tags.some(({ tag }) => /^(file(overview)?|module|license|typedef)$/.test(tag));
  return isFileHeader ? undefined : block;
}
