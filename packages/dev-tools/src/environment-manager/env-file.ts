export interface Variable {
  kind: 'variable';
  line: number;
  key: string;
  value: string;
  /** All up to the value, as it was written: `export PORT=`. */
  opening: string;
  /** The value as it was written, with its quotes. */
  written: string;
  /** The rest of the line, from the blanks before a `#`. */
  comment: string;
}

type Statement = Variable | { kind: 'comment' | 'unreadable'; line: number; text: string };

export interface EnvFile {
  statements: Statement[];
  /** Of a key that is set twice, the later. */
  variables: Map<string, Variable>;
  /** They never quote a value. */
  problems: { line: number; message: string }[];
}

const OPENING = /[ \t]*(?:export[ \t]+)?([\w.-]+)(?:[ \t]*=|:(?=[ \t]))[ \t]*/y;
const QUOTED = /(['"`])(?:\\\1|(?!\1)[^])*\1(?=[ \t]*(?:#.*)?$)/my;
/** dotenv would take the lines of a key that was pasted without quotes for names, and so show them. */
const PEM_BLOCK = /['"]?-----BEGIN [^]*?-----END [A-Z ]+-----/y;
const BARE = /(?:[^#\n]*[^#\s])?/y;
const REST_OF_LINE = /[^\n]*/y;

/** Reads dotenv's grammar, and keeps what dotenv itself drops: lines, comments and mistakes. */
export function parseEnv(content: string): EnvFile {
  const text = content.replaceAll(/\r\n?/g, '\n');
  const file: EnvFile = { statements: [], variables: new Map(), problems: [] };
  let position = 0;
  const take = (pattern: RegExp) => {
    pattern.lastIndex = position;
    const match = pattern.exec(text);
    position += match?.[0].length ?? 0;
    return match;
  };

  for (let line = 1; position < text.length; line++, position++) {
    const complain = (message: string) => file.problems.push({ line, message });
    const [opening = '', key] = take(OPENING) ?? [];
    if (key === undefined) {
      const rest = take(REST_OF_LINE)?.[0] ?? '';
      const kind = /^\s*(?:#|$)/.test(rest) ? 'comment' : 'unreadable';
      if (kind === 'unreadable') complain('This line is not KEY=value, so it sets nothing.');
      file.statements.push({ kind, line, text: rest });
      continue;
    }

    const quoted = take(QUOTED)?.[0];
    const written = quoted ?? (take(PEM_BLOCK) ?? take(BARE))?.[0] ?? '';
    const comment = take(REST_OF_LINE)?.[0] ?? '';
    const earlier = file.variables.get(key);
    if (earlier) complain(`${key} is also set on line ${earlier.line}. This later value counts.`);
    if (!quoted && /^['"`]/.test(written))
      complain(`The quote that opens ${key} does not close at the end of a line.`);
    else if (!quoted && written.includes('\n')) complain(`${key} has several lines, so it needs quotes.`);
    else if (!quoted && written && comment.startsWith('#'))
      complain(`${key} ends at its #. Quote it to keep the rest.`);

    const variable = {
      kind: 'variable',
      line,
      key,
      value: unquoted(written),
      opening,
      written,
      comment,
    } as const;
    file.statements.push(variable);
    file.variables.set(key, variable);
    line += written.split('\n').length - 1;
  }
  return file;
}

function unquoted(written: string): string {
  const value = written.replace(/^(['"`])([^]*)\1$/, '$2');
  return written.startsWith('"') ? value.replaceAll('\\n', '\n').replaceAll('\\r', '\r') : value;
}
