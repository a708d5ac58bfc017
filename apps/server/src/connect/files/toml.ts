import { type AST, getStaticTOMLValue, ParseError, parseTOML } from 'toml-eslint-parser';
import { type Format, lineEndOf, valueAt } from './edit.ts';

/** Begins a line of the user's that one of Tutti's tables has taken the place of. */
const asideFor = ([table]: readonly string[]) => `# (${table}, until tutti disconnect) `;

/** Each edit is a table, added at the end. */
export const toml: Format = {
  empty: '',
  read: (text) => getStaticTOMLValue(parse(text)),

  make(given, edit) {
    const { path, value } = edit;
    const end = lineEndOf(given);
    const kept = rangesOf(given, path).reduceRight(
      (text, [from, to]) =>
        text.slice(0, from) + text.slice(from, to).replaceAll(/(?<=^|\n)/g, asideFor(path)) + text.slice(to),
      given,
    );
    const lines = Object.entries(value ?? {}).map(([name, field]) => `${name} = ${inline(field)}`);
    const text = kept + ['', `[${path.join('.')}]`, ...lines, ''].join(end);
    try {
      parseTOML(text);
    } catch {
      throw new Error(
        `${path[0]} is written inline, so nothing can be added to it. Write it as [${path[0]}].`,
      );
    }
    return { text, made: edit };
  },

  undo(given, { path }, isOurs) {
    if (!isOurs(valueAt(toml.read(given), path))) return given;
    const without = rangesOf(given, path).reduceRight(
      (text, [from, to]) =>
        join(
          text.slice(0, from).replace(/\r?\n$/, ''),
          text.slice(to).replace(/^\r?\n/, ''),
          lineEndOf(given),
        ),
      given,
    );
    return without.replaceAll(asideFor(path), '');
  },
};

function parse(text: string): AST.TOMLProgram {
  try {
    return parseTOML(text);
  } catch (cause) {
    throw cause instanceof ParseError
      ? new Error(`${cause.message.toLowerCase()} on line ${cause.lineNumber}.`)
      : cause;
  }
}

function join(head: string, tail: string, lineEnd: string): string {
  const runTogether = head !== '' && tail !== '' && !head.endsWith('\n') && !/^\r?\n/.test(tail);
  return head + (runTogether ? lineEnd : '') + tail;
}

/** The tables and keys that set `path`, or something in it, or one of its holders to a plain value. */
function rangesOf(text: string, path: readonly string[]): AST.Range[] {
  const isWithin = (key: readonly (string | number)[], outer: readonly (string | number)[]) =>
    outer.every((name, depth) => key[depth] === name);
  const ofPair = (pair: AST.TOMLKeyValue, table: readonly (string | number)[]) => {
    const key = [...table, ...getStaticTOMLValue(pair.key)];
    return isWithin(key, path) || (isWithin(path, key) && pair.value.type === 'TOMLValue')
      ? [pair.range]
      : [];
  };
  return parse(text).body[0].body.flatMap((node) => {
    if (node.type === 'TOMLKeyValue') return ofPair(node, []);
    return isWithin(node.resolvedKey, path)
      ? [node.range]
      : node.body.flatMap((pair) => ofPair(pair, node.resolvedKey));
  });
}

/** JSON's texts and numbers are also TOML's. */
function inline(value: unknown): string {
  if (typeof value !== 'object' || value === null) return JSON.stringify(value);
  return `{ ${Object.entries(value)
    .map(([name, field]) => `${name} = ${inline(field)}`)
    .join(', ')} }`;
}
