import { extname } from 'node:path';
import { ToolError } from '@tutti/wording';
import {
  type Confinement,
  type FoundFile,
  readText,
  type Skipped,
  type WorkerContext,
} from '@tutti/workbench';
import { type Node, type ParseResult, type ParserOptions, parseSync } from 'oxc-parser';
import { isComponent, scriptOf } from './components.ts';
import type { SourceArguments } from './schemas.ts';
import { childrenOf } from './tree.ts';

const LANGUAGE = /^(typescript(react)?|javascript(react)?|ecmascript|node(\.?js)?|[cm]?[jt]sx?)$/i;

export const isScript = (name: string) => /\.([cm]?[jt]s|[jt]sx)$/i.test(name);
export const isCode = (name: string) => isScript(name) || isComponent(name);
export const isTestFile = (path: string) => /(^|\/)(__tests__|tests?|e2e)\/|[.-](test|spec)\.\w+$/.test(path);

export function isMinified(text: string): boolean {
  const code = text.replace(/sourceMappingURL=data:.*/, '');
  return code.length > 5_000 && code.length > 300 * code.split('\n').length;
}

/** A parsed file. Its tree is built on first use, since a list of imports needs none. */
export class Source {
  /** Of a component, its scripts alone. */
  readonly text: string;
  /** With a component's markup. */
  readonly wholeText: string;
  /** As results show it. */
  readonly name: string;
  readonly real: string | undefined;
  readonly parsed: ParseResult;
  #nodes: Node[] | undefined;
  #lineStarts: number[] | undefined;

  constructor(text: string, name: string, real?: string) {
    this.text = isComponent(name) ? scriptOf(text, name) : text;
    this.wholeText = text;
    this.name = name;
    this.real = real;
    this.parsed = parseLeniently(this.text, name);
  }

  get isValid(): boolean {
    return faultsOf(this.parsed, this.name).length === 0;
  }

  /** Every node in source order, each linked to its parent. */
  get nodes(): readonly Node[] {
    if (this.#nodes) return this.#nodes;
    this.#nodes = [];
    const waiting: Node[] = [this.parsed.program];
    for (let node = waiting.pop(); node; node = waiting.pop()) {
      this.#nodes.push(node);
      for (const child of childrenOf(node).reverse()) waiting.push(Object.assign(child, { parent: node }));
    }
    return this.#nodes;
  }

  get statements(): Node[] {
    const [program] = this.nodes;
    return program?.type === 'Program' ? program.body : [];
  }

  textOf({ start, end }: { start: number; end: number }): string {
    return this.text.slice(start, end);
  }

  lineOf({ start }: { start: number }): number {
    this.#lineStarts ??= [
      0,
      ...Array.from(this.text.matchAll(/\r\n?|\n/g), (end) => end.index + end[0].length),
    ];
    let [low, high] = [0, this.#lineStarts.length];
    while (low < high) {
      const middle = (low + high) >> 1;
      if ((this.#lineStarts[middle] ?? 0) <= start) low = middle + 1;
      else high = middle;
    }
    return low;
  }

  /** Itself, unless it has a syntax error. */
  checked(): this {
    const [error] = faultsOf(this.parsed, this.name);
    if (!error) return this;
    const line = this.lineOf(error.labels[0] ?? { start: 0 });
    throw new ToolError(
      'invalid_argument',
      `${this.name} has a syntax error on line ${line}, read as TypeScript or JavaScript: ${error.message.replace(/\.$/, '')}.`,
    );
  }
}

/** Astro's frontmatter may `return`, and a component's scripts may each export the same name. */
function faultsOf({ errors }: ParseResult, name: string) {
  return isComponent(name)
    ? errors.filter(({ message }) => !/'return' statement|^Duplicated export|multiple default/.test(message))
    : errors;
}

/** JSX is common in .js files, pasted code may be of any kind, and a script may `return` at its top. */
function parseLeniently(text: string, name: string): ParseResult {
  let kinds: ParserOptions[] = [{ lang: 'ts' }, { lang: 'tsx' }, { lang: 'tsx', sourceType: 'commonjs' }];
  if (/\.[cm]?jsx?$/i.test(name)) kinds = [{ lang: 'jsx' }, { lang: 'jsx', sourceType: 'commonjs' }];
  else if (isScript(name)) kinds = [{}];
  else if (isComponent(name))
    kinds = [
      { lang: 'ts', sourceType: 'module' },
      { lang: 'tsx', sourceType: 'module' },
    ];

  const parse = (kind?: ParserOptions) =>
    parseSync(name, text, { sourceType: 'unambiguous', preserveParens: false, ...kind });
  const first = parse(kinds[0]);
  if (faultsOf(first, name).length === 0) return first;
  return (
    kinds
      .slice(1)
      .map(parse)
      .find(({ errors }) => errors.length === 0) ?? first
  );
}

/** Reads and parses a file that `Confinement` has admitted. */
export function readSource(files: Confinement, real: string): Source {
  const name = files.shown(real);
  const text = readText(real, name);
  if (extname(name) !== '' && !isCode(name)) throw unsupported(`${name} is a ${extname(name)} file`);
  return new Source(text, name, real).checked();
}

/** The module that a tool's arguments give or name, for a tool that needs all of it to be a script. */
export function sourceFrom(input: SourceArguments, files: Confinement): Source {
  if (isComponent(input.filePath ?? ''))
    throw unsupported(`filePath: ${input.filePath} is a component, not a script`);
  return codeFrom(input, files);
}

/** The script, or the scripts of the component, that a tool's arguments give or name. */
export function codeFrom({ code, filePath, language }: SourceArguments, files: Confinement): Source {
  if (language && !LANGUAGE.test(language)) throw unsupported(`language: ${language} is not supported`);
  const access = { field: 'filePath' };
  if (code === undefined) {
    if (filePath === undefined) throw new ToolError('invalid_argument', 'Give code or filePath.');
    return readSource(files, files.file(filePath, access));
  }
  if (filePath === undefined) return new Source(code, 'The code').checked();
  if (!isCode(filePath)) throw unsupported(`filePath: ${filePath} is not supported`);
  const real = files.target(filePath, access);
  if (isComponent(filePath) && !/<script\b|^\s*---/.test(code)) return new Source(code, 'The code').checked();
  return new Source(code, files.shown(real), real).checked();
}

function unsupported(cause: string): ToolError {
  return new ToolError('invalid_argument', `${cause}. Only TypeScript and JavaScript can be analysed.`);
}

/** Works through files, with progress. One that is refused is added to `skipped`, and the rest go on. */
export function eachFile<Result>(
  { files, skipped }: { files: readonly FoundFile[]; skipped: Skipped[] },
  worker: WorkerContext,
  work: (file: FoundFile) => Result,
): Result[] {
  return files.flatMap((file, index) => {
    worker.progress({ progress: index, total: files.length, message: file.path });
    try {
      return [work(file)];
    } catch (error) {
      if (!(error instanceof ToolError)) throw error;
      skipped.push({ file: file.path, reason: error.message });
      return [];
    }
  });
}
