import { ToolError } from '@tutti/wording';
import { XMLParser, XMLValidator } from 'fast-xml-parser';
import { z } from 'zod';
import { parseJson } from '../../shared/syntax/json.ts';

/** A report may name a line more than once, as merged runs do. It is covered if any of them hit it. */
type Hit = [file: string, line: number, hits: number];

export interface FileCoverage {
  file: string;
  lines: number;
  coveredLines: number;
  uncoveredLines: number[];
}

const Istanbul = z.record(
  z.string(),
  z.union([
    z.object({
      path: z.string().optional(),
      statementMap: z.record(z.string(), z.object({ start: z.object({ line: z.int() }) })),
      s: z.record(z.string(), z.number()),
    }),
    z.object({ lines: z.object({ total: z.int(), covered: z.int() }) }),
  ]),
);

const listOf = <Item extends z.ZodType>(key: string, item: Item) =>
  z
    .union([
      z.literal('').transform((): z.output<Item>[] => []),
      z.record(z.literal(key), z.array(item)).transform((holder) => holder[key] ?? []),
    ])
    .default([]);
const Line = z.object({ number: z.coerce.number(), hits: z.coerce.number() });
const CoberturaClass = z.object({ filename: z.string(), lines: listOf('line', Line) });
const Cobertura = z.object({
  coverage: z.object({ packages: listOf('package', z.object({ classes: listOf('class', CoberturaClass) })) }),
});

export function readReport(text: string, name: string): { format: string; files: FileCoverage[] } {
  const start = text.trimStart()[0];
  if (start === '{') return { format: 'istanbul', files: istanbul(text, name) };
  if (start === '<') return { format: 'cobertura', files: byFile(cobertura(text, name)) };
  if (/^\s*SF:/m.test(text)) return { format: 'lcov', files: byFile(lcov(text)) };
  throw new ToolError(
    'invalid_argument',
    `${name} is not a coverage report in lcov, Istanbul JSON or Cobertura XML.`,
  );
}

function lcov(text: string): Hit[] {
  let file = '';
  return Array.from(text.matchAll(/^[ \t]*(?:SF:(.*)|DA:(\d+),(\d+))/gm)).flatMap(
    ([, path, line, hits]): Hit[] => {
      file = path?.trim() ?? file;
      return line ? [[file, Number(line), Number(hits)]] : [];
    },
  );
}

function istanbul(text: string, name: string): FileCoverage[] {
  return Object.entries(parseJson(text, name, 'an Istanbul coverage report', Istanbul)).flatMap(
    ([key, entry]) => {
      if ('lines' in entry) {
        return key === 'total'
          ? []
          : [{ file: key, lines: entry.lines.total, coveredLines: entry.lines.covered, uncoveredLines: [] }];
      }
      return byFile(
        Object.entries(entry.statementMap).map(([id, { start }]) => [
          entry.path ?? key,
          start.line,
          entry.s[id] ?? 0,
        ]),
      );
    },
  );
}

function cobertura(text: string, name: string): Hit[] {
  const parser = new XMLParser({
    ignoreAttributes: false,
    attributeNamePrefix: '',
    isArray: (tag, _path, _isLeaf, isAttribute) => !isAttribute && ['package', 'class', 'line'].includes(tag),
  });
  const { data } = Cobertura.safeParse(XMLValidator.validate(text) === true && parser.parse(text));
  if (!data) throw new ToolError('invalid_argument', `${name} is broken XML, or not a Cobertura report.`);
  return data.coverage.packages
    .flatMap(({ classes }) => classes)
    .flatMap(({ filename, lines }) => lines.map(({ number, hits }): Hit => [filename, number, hits]));
}

function byFile(hits: Hit[]): FileCoverage[] {
  const files = new Map<string, Map<number, boolean>>();
  for (const [file, line, count] of hits) {
    const lines = files.get(file) ?? new Map<number, boolean>();
    files.set(file, lines.set(line, count > 0 || Boolean(lines.get(line))));
  }
  return Array.from(files, ([file, lines]) => {
    const uncoveredLines = [...lines.keys()].filter((line) => !lines.get(line)).toSorted((a, b) => a - b);
    return { file, lines: lines.size, coveredLines: lines.size - uncoveredLines.length, uncoveredLines };
  });
}
