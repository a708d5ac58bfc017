import { isBuiltin } from 'node:module';
import type { Node } from 'oxc-parser';
import type { Source } from './source.ts';
import { callOf, stringOf } from './tree.ts';

export interface Import {
  source: string;
  names: string[];
  kind: 'static' | 'type' | 'dynamic' | 'require' | 're-export';
  line: number;
}

/** Only a file that has one of these words needs its tree built. */
const MAY_LOAD_BY_CALL = /\brequire\b|\bimport\s*\(|\bimport\.meta\.resolve\b/;
const LOADERS = new Set(['require', 'require.resolve']);

export function importsOf(source: Source): Import[] {
  const { staticImports, staticExports } = source.parsed.module;
  const imports = staticImports.map(
    ({ moduleRequest, entries }): Import => ({
      source: moduleRequest.value,
      names: entries.map(({ localName }) => localName.value),
      kind: entries.length > 0 && entries.every(({ isType }) => isType) ? 'type' : 'static',
      line: source.lineOf(moduleRequest),
    }),
  );

  // The parser also lists `import { a } from 'a'; export { a }` as an export from 'a'.
  const imported = new Set(staticImports.map(({ moduleRequest }) => moduleRequest.start));
  for (const { entries } of staticExports) {
    const request = entries[0]?.moduleRequest;
    if (!request || imported.has(request.start)) continue;
    imports.push({
      source: request.value,
      names: entries.map(({ exportName }) => exportName.name ?? '*'),
      kind: entries.every(({ isType }) => isType) ? 'type' : 're-export',
      line: source.lineOf(request),
    });
  }

  for (const node of MAY_LOAD_BY_CALL.test(source.text) ? source.nodes : []) {
    const specifier = loadedBy(node);
    if (specifier === undefined) continue;
    let kind: Import['kind'] = node.type === 'ImportExpression' ? 'dynamic' : 'require';
    if (node.type === 'TSImportType') kind = 'type';
    imports.push({ source: specifier, names: [], kind, line: source.lineOf(node) });
  }
  return imports.toSorted((a, b) => a.line - b.line);
}

/** The calls that load a module by a name that only running would tell. */
export function computedImportsOf(source: Source): Node[] {
  return (/\b(require|import)\s*\(|\.(glob|context)\b/.test(source.text) ? source.nodes : []).flatMap(
    (node) => {
      const call = callOf(node);
      const isGlob =
        call?.path === 'require.context' || (call?.name === 'glob' && call.receiver?.type === 'MetaProperty');
      const loads = node.type === 'ImportExpression' || call?.path === 'require';
      return isGlob || (loads && loadedBy(node) === undefined) ? [node] : [];
    },
  );
}

/** The module that `require('a')`, `import('a')` or one of their like names. */
export function loadedBy(node: Node): string | undefined {
  if (node.type === 'ImportExpression' || node.type === 'TSImportType') return stringOf(node.source);
  if (node.type === 'TSExternalModuleReference') return stringOf(node.expression);
  const call = callOf(node);
  const resolves = call?.name === 'resolve' && call.receiver?.type === 'MetaProperty';
  return call && (LOADERS.has(call.path) || resolves) ? stringOf(call.args[0]) : undefined;
}

/** `@a/b` for `@a/b/c.js`. Nothing for a path, an alias such as `@/a`, or one of Node's own modules. */
export function packageOf(specifier: string): string | undefined {
  if (isBuiltin(specifier)) return undefined;
  return /^(?:@[\w.-]+\/)?\w[\w.-]*(?=$|[/?])/.exec(specifier)?.[0];
}
