import { basename, dirname } from 'node:path';
import { listed, ToolError } from '@tutti/wording';
import { type FoundFile, readText, type Skipped } from '@tutti/workbench';
import type { Node } from 'oxc-parser';
import { isComponent } from '../shared/syntax/components.ts';
import { computedImportsOf, importsOf } from '../shared/syntax/imports.ts';
import { isCode, isMinified, Source } from '../shared/syntax/source.ts';
import { callOf, keyOf, nodesIn, stringOf } from '../shared/syntax/tree.ts';

const CONFIG =
  /(^|\/)(\..*rc(\.\w+)?|[^/]*[.-]conf(ig)?\.[\w.]+|[jt]sconfig[^/]*\.json|project\.json|(webpack|rollup|jest|gatsby)[.-][^/]*|(gulp|grunt|knex)file[^/]*)$/i;
const TOOLING_FOLDER = /(^|\/)(\.[\w-]+|scripts?|tools|configs?|build|webpack)\//;
const SETTINGS = /\.(json[c5]?|toml|opts)$/;
const COMMANDS =
  /(^|\/)(Makefile|Dockerfile[^/]*|Procfile|[jJ]ustfile|Jenkinsfile|(bin|scripts?|\.husky)\/[\w-]+)$|\.(sh|ya?ml|prisma)$/;
const EMBEDS_IMPORTS = /\.(mdx?|html|css|s[ac]ss|less|styl|pug|ejs|hbs)$/;
const LISTS_PACKAGES =
  /(^|[.-])(lock|shrinkwrap)\b[^/]*(?<![jt]sx?)$|^\.npmrc$|^pnpm-workspace|^\.?(renovate|dependabot|knip|depcheck|ncurc|cspell)/;

const QUOTED_IMPORT =
  /(?:\bfrom|import|require|@use|@plugin|@forward|@reference)\s*(?:url|\(\w+\))?\s*\(?\s*['"](?:~|pkg:)?([^'"\n]+)|node_modules\/([^'"\s)]+)/g;
const DIRECTIVE =
  /(?:<reference types=|@import .* from |\{import\()['"]([^'"]+)|@(?:jsxImportSource|\w+-environment) (\S+)/g;
/** A logger's transport, an ORM's driver or a view engine is named in a string. */
const NAMED_IN_CODE = /\b(?:target|client|dialect|loader|parser|view engine['"])[:,]\s*['"]([^'"]+)/g;
/** Text with a scope, a hyphen or a file in it, which means the package if it is a package's name. */
const NO_EVERYDAY_WORD = /^(@[\w.-]+\/[\w./-]+|\w+-[\w./-]+|[\w.]+\/[\w./-]+\.\w+)$|node_modules\//;
const STARTS_OR_LOADS = /^(exec|spawn|fork|run|start|launch|bin|load)|require|import|^(\$|x|resolve)$/i;
/** The start of a name whose end is computed, as in `@scope/plugin-${name}`. */
const STEM = /(?:^|node_modules\/)((?:@[\w.-]+\/(?:[\w.-]+-)?|[\w.-]+-\w+-))$/;

export const isConfig = (path: string) => CONFIG.test(path);

/** Whether a file may tell of a package's use. Of JSON, only settings do: those beside a package.json, or of a tool. */
export function mayMentionPackages(path: string, packageFolders: Set<string>): boolean {
  if (LISTS_PACKAGES.test(basename(path)) || path.includes('.yarn/')) return false;
  if (SETTINGS.test(path) && (packageFolders.has(dirname(path)) || TOOLING_FOLDER.test(path))) return true;
  return isCode(path) || [CONFIG, COMMANDS, EMBEDS_IMPORTS].some((kind) => kind.test(path));
}

export interface Mentions {
  /** What the file imports, as it spells it. */
  imported: string[];
  /** What may be a package's name, short name or command. */
  words: string[];
  /** The starts of names that it completes at run time. */
  stems?: string[] | undefined;
  /** Set if it loads something by a name that could be any package's. */
  doubt?: Skipped | undefined;
}

export const wordsIn = (text: string): string[] => text.match(/[@\w][\w./@-]*/g) ?? [];
const captured = (text: string, pattern: RegExp) =>
  Array.from(text.matchAll(pattern), ([, a, b]) => a ?? b ?? '');

/** A script that does not parse is noted in `skipped`, and searched as text, so that nothing in it looks unused. */
export function mentionsIn({ real, path }: FoundFile, skipped: Skipped[]): Mentions {
  const text = readText(real, path, { limitMb: 20 });
  const own = [
    basename(path).replace(/.*\./, '*.'),
    ...(CONFIG.test(path) || !isCode(path) ? [basename(path)] : []),
  ];
  // Markdown imports only in a script element. Elsewhere it shows examples.
  const markup = path.endsWith('.md') ? (/^<script[^]*?<\/script>/m.exec(text)?.[0] ?? '') : text;
  const embedded =
    EMBEDS_IMPORTS.test(path) || isComponent(path)
      ? [
          ...captured(markup.replaceAll(/^\s*\/\/.*|<!--[^]*?-->/gm, ''), QUOTED_IMPORT),
          ...(/@tailwind\b/.test(markup) ? ['tailwindcss'] : []),
        ]
      : [];
  if (EMBEDS_IMPORTS.test(path)) return { imported: embedded, words: own };
  if (!isCode(path) && !/^#!.*\b(node|tsx|bun)\b/.test(text))
    return { imported: [], words: [...own, ...wordsIn(text.replaceAll(/^\s*(#|\/\/).*/gm, ''))] };

  try {
    const { imported, words, ...rest } = mentionsInCode(new Source(text, path).checked());
    const languages = isComponent(path) ? captured(text, /\blang=['"](\w+)/g).map((each) => `*.${each}`) : [];
    return { imported: [...imported, ...embedded], words: [...own, ...languages, ...words], ...rest };
  } catch (error) {
    if (!(error instanceof ToolError)) throw error;
    skipped.push({ file: path, reason: `${error.message} It was searched as text.` });
    return { imported: [], words: [...own, ...wordsIn(text)] };
  }
}

function mentionsInCode(source: Source): Mentions {
  const { name, text, nodes } = source;
  const isTooling = (CONFIG.test(name) || TOOLING_FOLDER.test(name)) && !isMinified(text);
  const spelled = (node: Node) => (node.type === 'TemplateElement' ? node.value.raw : (stringOf(node) ?? ''));
  const words = nodes.flatMap((node) => {
    if (isTooling) return wordsIn(node.type === 'Property' ? (keyOf(node) ?? '') : spelled(node));
    const { name: called = '', args: [command] = [] } = callOf(node) ?? {};
    const parts = command && STARTS_OR_LOADS.test(called) ? nodesIn(command) : [];
    return wordsIn(parts.map(spelled).join(' ')).slice(0, 2);
  });
  const named = nodes.map(spelled).filter((each) => NO_EVERYDAY_WORD.test(each));
  const lines = computedImportsOf(source)
    .filter((node) => !/\.\/|__dirname|join\(|resolve\(|URL|path|file/i.test(source.textOf(node)))
    .map((node) => String(source.lineOf(node)));
  const reason = `What it loads on line ${listed(lines)} is named at run time, and may be a package that is listed as unused.`;
  return {
    imported: [...importsOf(source).map((each) => each.source), ...named],
    words: [
      ...source.parsed.comments.flatMap(({ value }) => captured(value, DIRECTIVE)),
      ...captured(text, NAMED_IN_CODE),
      ...wordsIn(/^#!.*/.exec(text)?.[0] ?? ''),
      ...words,
    ],
    stems: nodes.flatMap(
      (node) => (node.type === 'TemplateElement' && !node.tail && STEM.exec(node.value.raw)?.[1]) || [],
    ),
    doubt: lines.length > 0 ? { file: name, reason } : undefined,
  };
}
