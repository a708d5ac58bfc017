import type { Node } from 'oxc-parser';
import { constantText, partsOf } from '../../shared/syntax/bindings.ts';

const SQL_STATEMENT =
  /^[\s(]*(select\s+(distinct\s+)?(top \d+\s+)?[\w.*?"`]+(\([^)]*\))?(\s+as\s+\w+)?\s*(,[^]*?\s)?from\s+[\w.?"`[(]\S*\s*($|;|,|(as\s+)?(\w+\s+)?(where|join|left|inner|order|group|limit)\b)|insert\s+(or \w+\s+)?into\s|update\s+\S+\s+set\s|delete\s+from\s+\S+\s*($|;|where\b)|(drop|alter|truncate)\s+table\s|with\s+\w+\s+as\s*\()/i;
const SQL_IN_CAPITALS =
  /^[\s(]*SELECT\s[^]*\sFROM\s|(^|\s)(WHERE|AND|OR)\s+[\w."]+\s*(=|<|>|I?LIKE\b|IN\b)|\bORDER BY\s/;

function isWholeString({ type, parent }: Node): boolean {
  if (type !== 'TemplateLiteral' && type !== 'BinaryExpression') return false;
  return (
    parent?.type !== 'TaggedTemplateExpression' &&
    !(parent?.type === 'BinaryExpression' && parent.operator === '+')
  );
}

/** The text of a string, with `?` for each value that is not a constant. */
function shapeOf(node: Node): string {
  return partsOf(node)
    .map((part) => (typeof part === 'string' ? part : (constantText(part) ?? '?')))
    .join('');
}

/** Whether this is SQL that is put together from text and values. */
export function isSplicedSql(node: Node): boolean {
  if (!isWholeString(node) || partsOf(node).length === 1) return false;
  const shape = shapeOf(node);
  return SQL_STATEMENT.test(shape) || SQL_IN_CAPITALS.test(shape);
}

/** The parts that stand where a parameter could. A table's name or a whole clause cannot be bound. */
export function valuesInSql(node: Node): Node[] {
  let before = '';
  return partsOf(node).flatMap((part) => {
    const isValue = /([=<>]|\bi?like|\b(in|values)\s*\([^)]*)\s*['"]?%?$|'%?$/i.test(before);
    before += typeof part === 'string' ? part : '?';
    return typeof part !== 'string' && isValue ? [part] : [];
  });
}
