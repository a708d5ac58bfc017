import { isBuiltin } from 'node:module';
import { dirname, extname } from 'node:path';
import { ToolError } from '@tutti/wording';
import { type Confinement, readText, type Skipped } from '@tutti/workbench';
import { type BuildFailure, build, type Loader, type OutputFile, type Plugin } from 'esbuild';
import { Resolver } from '../shared/syntax/resolver.ts';
import { isScript } from '../shared/syntax/source.ts';

/** Whatever is imported from a CommonJS module may exist. */
const LEFT_OUT = { contents: 'module.exports = {}', loader: 'js' } as const;

function loaderFor(path: string): Loader | undefined {
  if (extname(path) === '.json') return 'json';
  if (!isScript(path)) return undefined;
  if (path.endsWith('.tsx')) return 'tsx';
  return path.endsWith('ts') ? 'ts' : 'jsx';
}

/** Reads every file for esbuild, so that none comes from outside the roots. */
function confined(
  files: Confinement,
  missing: Set<string>,
  skipped: Map<string, string>,
  resolver: Resolver,
): Plugin {
  return {
    name: 'confined',
    setup(esbuild) {
      esbuild.onResolve({ filter: missing.size > 0 ? /./ : /^[^.]/ }, ({ path, importer, resolveDir }) => {
        if (isBuiltin(path) || missing.has(path)) return { path, external: true };
        const mayBeAlias =
          importer && !importer.includes('node_modules') && resolver.candidates(resolveDir, path).length > 0;
        const aliased = mayBeAlias && resolver.resolve(importer, path);
        return aliased ? { path: aliased } : undefined;
      });
      esbuild.onLoad({ filter: /./, namespace: 'file' }, ({ path }) => {
        const [name, loader] = [files.shown(path), loaderFor(path)];
        const objection =
          files.objection(path) ?? (loader ? undefined : 'is not a script, so its size is not counted');
        if (objection) {
          skipped.set(name, `It ${objection}.`);
          return LEFT_OUT;
        }
        // With its own source map, a package's code would be credited to files that are not there.
        const text = readText(path, name, { limitMb: 20 });
        return { contents: text.replaceAll(/(\/[/*])[#@] sourceMappingURL=(?=[\w./])/g, '$1'), loader };
      });
    },
  };
}

/** Bundles and minifies in memory. An import that cannot be found is left out, and listed. */
export async function bundle(entry: string, platform: 'browser' | 'node', files: Confinement) {
  const resolver = new Resolver(files);
  const missing = new Set<string>();
  const skipped = new Map<string, string>();

  function attempt(): Promise<OutputFile[]> {
    return build({
      entryPoints: [entry],
      absWorkingDir: dirname(entry),
      outfile: 'tutti-bundle.js',
      write: false,
      bundle: true,
      minify: true,
      sourcemap: 'external',
      sourcesContent: false,
      legalComments: 'none',
      format: 'esm',
      platform,
      jsx: 'automatic',
      tsconfigRaw: { compilerOptions: { experimentalDecorators: true } },
      logLevel: 'silent',
      plugins: [confined(files, missing, skipped, resolver)],
    }).then(
      ({ outputFiles }) => outputFiles,
      ({ errors }: BuildFailure) => {
        const known = missing.size;
        for (const { text } of errors)
          for (const [, path = ''] of text.matchAll(/^Could not resolve "(.*)"/g)) missing.add(path);
        if (missing.size > known) return attempt();
        const { location, text } = errors[0] ?? {};
        const place = location ? `${location.file}, line ${location.line}: ` : '';
        throw new ToolError('invalid_argument', `${files.shown(entry)} cannot be bundled. ${place}${text}`);
      },
    );
  }

  const outputs = await attempt();
  for (const path of missing)
    skipped.set(path, 'It is not installed, or cannot be found, so its size is not counted.');
  const output = (ending: string) => outputs.find(({ path }) => path.endsWith(ending))?.text ?? '';
  return {
    code: output('.js'),
    map: output('.map'),
    skipped: [...resolver.skipped, ...Array.from(skipped, ([file, reason]): Skipped => ({ file, reason }))],
  };
}
