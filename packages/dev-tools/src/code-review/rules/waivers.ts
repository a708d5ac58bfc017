import type { Comment, Node } from 'oxc-parser';
import type { Source } from '../../shared/syntax/source.ts';
import { ancestorsOf } from '../../shared/syntax/tree.ts';

const REASON =
  /\b(intentional|deliberate|on purpose|by design|trusted\b|self.?signed|(is|are) safe\b|safe (because|since|as|here)\b|safe:|already (escaped|saniti[sz]ed|validated)|nosec\b|nosonar|nosemgrep)/i;
const DOUBT = /\b(todo|fixme|hack|temp(orar\w+)?|for now|(not|never|n't)( be)? (trusted|intentional))\b/i;

function turnsOffLinter(comment: Comment, node: Node, source: Source, rule: RegExp): boolean {
  if (!/lint-disable|biome-ignore|js[hl]int /.test(comment.value) || !rule.test(comment.value)) return false;
  const below = source.lineOf(node) - source.lineOf(comment);
  if (/lint-disable\s|biome-ignore-all|js[hl]int /.test(comment.value)) return below >= 0;
  return below === (comment.value.includes('disable-line') ? 0 : 1);
}

const standsAlone = ({ start }: Comment, { text }: Source) =>
  text.slice(text.lastIndexOf('\n', start) + 1, start).trim() === '';

/** The comments at the end of a node's line, and those right above it or its statement. */
function remarksOn(node: Node, source: Source): string {
  const { comments } = source.parsed;
  const statement = ancestorsOf(node).find(({ type }) => /(Statement|Declaration)$/.test(type)) ?? node;
  const line = source.lineOf(node);
  const remarks = comments.filter((comment) => source.lineOf(comment) === line);
  for (let above of [line, source.lineOf(statement)]) {
    for (const comment of comments.toReversed()) {
      if (source.lineOf({ start: comment.end }) !== above - 1 || !standsAlone(comment, source)) continue;
      remarks.push(comment);
      above = source.lineOf(comment);
    }
  }
  return remarks.map(({ value }) => value).join('\n');
}

/** Whether a comment shows that a node is meant: it gives a reason, or turns off a linter's `rule`. */
export function isWaived(node: Node, source: Source, rule: RegExp): boolean {
  const remarks = remarksOn(node, source);
  return (
    (REASON.test(remarks) && !DOUBT.test(remarks)) ||
    source.parsed.comments.some((comment) => turnsOffLinter(comment, node, source, rule))
  );
}
