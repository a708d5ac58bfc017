import type { Link, Nodes, Root } from 'mdast';
import { findAndReplace } from 'mdast-util-find-and-replace';
import { ID } from './ids.ts';

// What Tutti reads in a text besides Markdown.

const DEEPEST = 40;

interface Known {
  ids: readonly string[];
  handles: readonly string[];
}

/** A remark plugin. An id or a handle becomes a `data` element, which no text can make by itself. */
export function tuttiSyntax({ ids, handles }: Known) {
  const known = (value: string, said: string): Link => ({
    type: 'link',
    url: '',
    children: [{ type: 'text', value: said }],
    data: { hName: 'data', hProperties: { value, href: undefined } },
  });
  const longestFirst = handles
    .toSorted((a, b) => b.length - a.length)
    .map((handle) => handle.replaceAll(/[\\^$.*+?()[\]{}|]/g, '\\$&'));
  const mention = new RegExp(
    String.raw`(?<![\p{L}\p{N}@])@(?:${longestFirst.join('|') || '(?!)'})(?![._/@-]?[\p{L}\p{N}])`,
    'giu',
  );

  return (tree: Root) => {
    keepHtmlAsText(tree, 0);
    findAndReplace(
      tree,
      [
        [mention, (said: string) => known(said.toLowerCase(), said)],
        [ID, (said: string) => ids.includes(said) && known(said, said)],
      ],
      { ignore: ['link', 'linkReference'] },
    );
    // People end a line to end a line, as in all that they wrote before there was Markdown.
    findAndReplace(tree, [/\r\n?|\n/g, () => ({ type: 'break' })]);
  };
}

function keepHtmlAsText(node: Nodes, depth: number): void {
  if (depth > DEEPEST) throw new RangeError('The text is nested too deeply to draw.');
  if (!('children' in node)) return;
  const holdsBlocks = ['root', 'blockquote', 'listItem', 'footnoteDefinition'].includes(node.type);
  for (const child of node.children) {
    if (child.type !== 'html') keepHtmlAsText(child, depth + 1);
    else if (holdsBlocks)
      Object.assign(child, { type: 'paragraph', children: [{ type: 'text', value: child.value }] });
    else Object.assign(child, { type: 'text' });
  }
}
