import { dirname, resolve } from 'node:path';
import { gzipSync } from 'node:zlib';
import { AnyMap, decodedMappings, type TraceMap } from '@jridgewell/trace-mapping';
import { ToolError } from '@tutti/wording';
import { type Confinement, readText, type WorkerContext } from '@tutti/workbench';
import { packageOf } from '../shared/syntax/imports.ts';
import { admitted } from '../shared/syntax/json.ts';
import { isScript } from '../shared/syntax/source.ts';
import { bundle } from './bundler.ts';

const OWN = '(your code)';
const UNMAPPED = '(bundler)';
const LIMIT = { limitMb: 100 };

export async function analyzeBundle(
  input: { filePath: string; platform: 'browser' | 'node' },
  { files }: WorkerContext,
) {
  const given = files.file(input.filePath, { field: 'filePath' });
  const isMap = given.endsWith('.map');
  const entry = isMap
    ? files.file(given.slice(0, -'.map'.length), { field: "filePath: the map's bundle" })
    : given;
  const name = files.shown(entry);
  const code = readText(entry, name, LIMIT);
  if (!isScript(entry))
    throw new ToolError(
      'invalid_argument',
      `filePath: ${name} is not TypeScript, JavaScript or a source map.`,
    );

  const mapText = isMap ? readText(given, input.filePath, LIMIT) : mapBeside(entry, code, files);
  const map = mapText === undefined ? undefined : parseMap(mapText, name);
  // A map of one source is a compiler's, and says nothing of what the file imports.
  if (map && (isMap || map.sources.length > 1))
    return { method: 'source map', ...sizesOf(code, map), skipped: [] };
  const built = await bundle(entry, input.platform, files);
  return { method: 'bundled', ...sizesOf(built.code, parseMap(built.map, name)), skipped: built.skipped };
}

function mapBeside(entry: string, code: string, files: Confinement): string | undefined {
  const url = /\/\/[#@] sourceMappingURL=(\S+)\s*$/.exec(code)?.[1];
  if (url?.startsWith('data:')) return Buffer.from(url.slice(url.indexOf(',') + 1), 'base64').toString();
  const real = admitted(files, url ? resolve(dirname(entry), url) : `${entry}.map`);
  return real && readText(real, files.shown(real), LIMIT);
}

function parseMap(text: string, name: string): TraceMap {
  try {
    const map = new AnyMap(text);
    decodedMappings(map);
    return map;
  } catch {
    throw new ToolError('invalid_argument', `The source map of ${name} is broken.`);
  }
}

function sizesOf(withLink: string, map: TraceMap) {
  const code = withLink.replace(/\/\/[#@] sourceMappingURL=\S+\s*$/, '');
  const owners = map.sources.map(
    (source) =>
      (source?.includes('node_modules/') && packageOf(source.split('node_modules/').at(-1) ?? '')) || OWN,
  );
  const texts = new Map<string, string>();
  const mappings = decodedMappings(map);
  for (const [index, line] of code.split(/(?<=\n)/).entries()) {
    let [start, owner] = [0, UNMAPPED];
    for (const [column, source] of [...(mappings[index] ?? []), [line.length] as const]) {
      if (column > start) texts.set(owner, (texts.get(owner) ?? '') + line.slice(start, column));
      [start, owner] = [column, owners[source ?? -1] ?? UNMAPPED];
    }
  }

  const measure = (text: string) => ({
    minifiedBytes: Buffer.byteLength(text),
    gzippedBytes: gzipSync(text).length,
  });
  const whole = measure(code);
  const packages = Array.from(texts, ([name, text]) => ({
    name,
    ...measure(text),
    percent: Math.round((Buffer.byteLength(text) / whole.minifiedBytes) * 1_000) / 10,
  }));
  return { ...whole, packages: packages.toSorted((a, b) => b.minifiedBytes - a.minifiedBytes) };
}
