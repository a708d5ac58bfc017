import { basename } from 'node:path';
import { ToolError } from '@tutti/wording';
import { type FoundFile, readText, type Skipped } from '@tutti/workbench';
import { importsOf, packageOf } from '../shared/syntax/imports.ts';
import { isScript, Source } from '../shared/syntax/source.ts';
import { stringOf } from '../shared/syntax/tree.ts';

const CONFIG =
  /^\..*rc(\.\w+)?$|[.-]conf(ig)?\.\w+$|^[jt]sconfig.*\.json$|^(biome|nodemon|turbo|angular|nest-cli|serverless)\.(jsonc?|ya?ml)$/;
const COMMANDS = /^(Makefile|Dockerfile|Procfile|justfile|pre-(commit|push)|commit-msg)$|\.(sh|ya?ml)$/;
const EMBEDS_IMPORTS = /\.(vue|svelte|astro|mdx|html|css|s[ac]ss|less)$/;

/** A file of a package, named in a string in order to run or resolve it. */
const PACKAGE_FILE = /node_modules\/|['"`]@?\w[\w.-]*\/[\w./-]+\.(c|m)?js(on)?['"`]/;

export const mayMentionPackages = (name: string) =>
  (!/lock|^\.npmrc$|^pnpm-workspace/.test(name.replace(/.*\.[cm]?[jt]sx?$/, '')) &&
    [CONFIG, COMMANDS, EMBEDS_IMPORTS].some((kind) => kind.test(name))) ||
  isScript(name);

export interface Mentions {
  /** Packages that the file imports. */
  imported: string[];
  /** What may be a package's name, short name or command. */
  words: string[];
}

export const wordsIn = (text: string): string[] => text.match(/[@\w][\w./@-]*/g) ?? [];

/** A script that does not parse is noted in `skipped`, and searched as text, so that nothing in it looks unused. */
export function mentionsIn({ real, path }: FoundFile, skipped: Skipped[]): Mentions {
  const text = readText(real, path, { limitMb: 20 });
  const name = basename(path);
  if (EMBEDS_IMPORTS.test(name)) {
    const quoted = text.matchAll(
      /(?:from|import|require|@use|@plugin|@forward)\s*(?:url)?\(?\s*['"]~?([^'"]+)|@(tailwind)\b/g,
    );
    return {
      imported: Array.from(quoted, ([, source, tailwind]) => packageOf(source ?? `${tailwind}css`) ?? ''),
      words: [name.replace(/.*\./, '*.')],
    };
  }
  if (!isScript(name))
    return { imported: [], words: [name, ...wordsIn(text.replaceAll(/^\s*(#|\/\/).*/gm, ''))] };

  try {
    const source = new Source(text, path).checked();
    const directives = source.parsed.comments.flatMap(({ value }) =>
      Array.from(
        value.matchAll(
          /(?:<reference types=|@import .* from |\{import\()['"]([^'"]+)|@(?:jsxImportSource|\w+-environment) (\S+)/g,
        ),
        ([, a, b]) => a ?? b ?? '',
      ),
    );
    const isTooling = CONFIG.test(name) || /(^|\/)(scripts|tools)\//.test(path);
    const keys = isTooling
      ? source.nodes.flatMap((node) =>
          node.type === 'Property' && node.key.type === 'Identifier' ? node.key.name : [],
        )
      : [];
    // A logger's transport or an ORM's driver is named in a string.
    const strings = isTooling
      ? source.nodes.flatMap((node) => wordsIn(stringOf(node) ?? ''))
      : Array.from(
          text.matchAll(/\b(?:target|client|dialect|'view engine')[:,]\s*['"]([^'"]+)/g),
          ([, word = '']) => word,
        );
    const paths = PACKAGE_FILE.test(text)
      ? source.nodes.flatMap((node) => stringOf(node) ?? []).filter((each) => PACKAGE_FILE.test(`'${each}'`))
      : [];
    return {
      imported: importsOf(source).map(
        (each) => packageOf(each.source) ?? (each.source.startsWith('.') ? '' : 'node'),
      ),
      words: [
        ...directives,
        ...keys,
        ...strings,
        ...paths,
        ...(isTooling ? [name] : []),
        name.replace(/.*\./, '*.'),
      ],
    };
  } catch (error) {
    if (!(error instanceof ToolError)) throw error;
    skipped.push({ file: path, reason: `${error.message} It was searched as text.` });
    return { imported: [], words: wordsIn(text) };
  }
}
