import { isCode, isMinified } from '../shared/syntax/source.ts';

/** What a file is for. A print is a leftover in the product, and the very point of a script. */
export type Role = 'product' | 'tooling' | 'sample';

const SAMPLE =
  /(^|\/)(__\w+__|([\w-]+-)?tests?(-[\w-]+)?|testing|specs?|e2e|cypress|fixtures?|mocks?|examples?|([\w-]+[ -])?samples|sample(s?-\w+)?|playground|demos?|docs?|stories|seed(er)?s?|bench(marks?)?|perf(ormance)?-?tests?|locales?|i18n|l10n|nls|lang(uage)?s?|translations?)\/|[._-](test|spec|cy|stories|mock|fixture|seed|bench|example|sample|template|dist)s?(\.\w+)?$|(^|\/)(seed|test|(sample|example)[._-])[^/]*$|\.(mdx?|rst|snap|po)$/i;
const TOOLING =
  /(^|\/)(\.[\w-]+|(\w+[_-])?scripts?|bin|cli|cmds?|commands?|command-line|tools|tasks|build|migrations?|log(ger|ging)?)\/|(^|[/.-])(cli|log(ger)?|build|gulpfile|gruntfile|migrations?|migrate)\.\w+$|\.conf(ig)?\.[cm]?[jt]s$|(^|\/)((docker-)?compose[\w.-]*|\.?(appveyor|travis|gitlab-ci)|\w+-pipelines)\.ya?ml$/i;

export function roleOf(path: string, text = ''): Role {
  if (SAMPLE.test(path)) return 'sample';
  return TOOLING.test(path) || text.startsWith('#!') ? 'tooling' : 'product';
}

const BUILT_PATH = [
  /(^|\/)(node_modules|bower_components|vendor(s|ed)?|third[_-]?party|\.(yarn|next|nuxt)|dist([_-]\w+)?|_*generated_*)\//,
  /[.-](min|bundle|chunk|iife|umd|generated)\.[cm]?[jt]s$|\.map$/,
  // A version or a content hash in the name.
  /[.-](\d+\.\d+\.\d+|(?=\d*[a-f])[\da-f]{8,})\.js$/,
  // Where sites without a bundler keep the libraries that they copied.
  /(^|\/)(public|static|assets|www)\/(.*\/)?(libs?|external)\/.*\.js$|(^|\/)jquery[\w.-]*\.js$/,
  /(^|\/)libs?\/[\w.-]+(\.js|-\d+\.\d[\d.]*)\//,
];
const BUILT_TEXT = [
  /__webpack_require__|^[ \t]*var __(defProp|create) = Object|^\(function\(\)\{function r\(e,n,t\)/m,
  /^[^\w\n]*(@generated|(Code |This file (is|was) )?(auto-?|automatically )?generated\b.*\bDO NOT (EDIT|MODIFY))/im,
  /^\/\/# sourceMappingURL=|^Object\.defineProperty\(exports, "__esModule"/m,
  // The wrapper that fits a library to every loader.
  /typeof define ?===? ?.function. ?&& ?define\.amd|.function. ?===? ?typeof define ?&& ?define\.amd/,
];

/** A library's release opens with its version and its licence. Some teams head their own files so, too. */
function hasBanner(path: string, text: string): boolean {
  const [banner = ''] = /^\W*(use strict\W*)?\/\*[^]*?\*\//.exec(text.slice(0, 2_000)) ?? [];
  return (
    (banner.includes('/*!') || /(^|\/)(public|static|assets|www)\//.test(path)) &&
    /(?<!@since |[\d.])v?\d+\.\d+\.\d+\b/.test(banner) &&
    /licen[sc]e|\(c\)|copyright/i.test(banner)
  );
}

const isPackedLine = (line: string) => line.length > 1_000 && line.split(/[;{]\w/).length > 20;

/** What a build or a package manager wrote, or a copy of a library, which nobody edits. */
export function isGenerated(path: string, text: string): boolean {
  if (BUILT_PATH.some((sign) => sign.test(path))) return true;
  if (BUILT_TEXT.some((sign) => sign.test(text))) return true;
  return isCode(path) && (hasBanner(path, text) || isMinified(text) || text.split('\n').some(isPackedLine));
}
