import { isCode, isMinified } from '../shared/syntax/source.ts';

/** What a file is for. A print is a leftover in the product, and the very point of a script. */
export type Role = 'product' | 'tooling' | 'sample';

const SAMPLE =
  /(^|\/)(__\w+__|([\w-]+-)?tests?(-[\w-]+)?|testing|specs?|e2e|cypress|fixtures?|mocks?|examples?|samples?|demos?|docs?|stories|seed(er)?s?|bench(marks?)?|locales?|i18n|lang|translations?)\/|[._-](test|spec|cy|stories|mock|fixture|seed|bench|example|sample|template|dist)s?(\.\w+)?$|(^|\/)(seed|test)[^/]*$|\.(mdx?|rst|snap|po)$/i;
const TOOLING =
  /(^|\/)(\.[\w-]+|scripts?|bin|cli|commands?|tools|tasks|build|migrations?|log(ger|ging)?)\/|(^|[/.-])(cli|log(ger)?|build|gulpfile|gruntfile|migrations?|migrate)\.\w+$|\.config\.[cm]?[jt]s$|(^|\/)(docker-)?compose[\w.-]*\.ya?ml$/i;

export function roleOf(path: string, text = ''): Role {
  if (SAMPLE.test(path)) return 'sample';
  return TOOLING.test(path) || text.startsWith('#!') ? 'tooling' : 'product';
}

/** What a build or a package manager wrote, which nobody edits. */
export function isGenerated(path: string, text: string): boolean {
  const isBundle =
    /__webpack_require__|^\s*var __(defProp|create) = Object|^\(function\(\)\{function r\(e,n,t\)|^\W*(@generated|Code generated .* DO NOT EDIT)/m.test(
      text,
    );
  return (
    /(^|\/)(node_modules|vendor|third[_-]party|\.yarn|dist)\/|[.-](min|bundle|iife|umd)\.js$|\.map$/.test(
      path,
    ) ||
    isBundle ||
    (isCode(path) && isMinified(text))
  );
}
