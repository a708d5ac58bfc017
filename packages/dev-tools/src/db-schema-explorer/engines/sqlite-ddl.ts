// SQLite tells of checks and of indexes' expressions only in the text that created them.

const TOKEN = /--.*|\/\*[^]*?\*\/|'(?:[^']|'')*'|"(?:[^"]|"")*"|`[^`]*`|\[[^\]]*\]|[\p{L}\w$]+|\s+|[^]/gu;

export function checksIn(createTable: string): string[] {
  const tokens = tokensOf(createTable);
  return tokens.flatMap((token, at) =>
    token.toUpperCase() === 'CHECK' ? bracketAfter(tokens, at).parts.join(', ') : [],
  );
}

export function partsOfIndex(createIndex: string): { terms: string[]; where: string | undefined } {
  const { parts, rest } = bracketAfter(tokensOf(createIndex), 0);
  return { terms: parts, where: /^\s*where\b\s*(.+)/is.exec(rest)?.[1] };
}

function tokensOf(sql: string): string[] {
  return (sql.match(TOKEN) ?? []).map((token) => (/^(?:--|\/\*|\s)/.test(token) ? ' ' : token));
}

/** What stands between the commas of the next bracket, and what follows it. */
function bracketAfter(tokens: readonly string[], start: number): { parts: string[]; rest: string } {
  const parts = [''];
  let at = tokens.indexOf('(', start) + 1;
  for (let depth = 1; at < tokens.length; at++) {
    const token = tokens[at];
    if (token === '(') depth++;
    if (token === ')' && --depth === 0) break;
    if (token === ',' && depth === 1) parts.push('');
    else parts.push(`${parts.pop()}${token}`);
  }
  return { parts: parts.map((part) => part.trim()), rest: tokens.slice(at + 1).join('') };
}
