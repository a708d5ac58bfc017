import path from 'node:path';
import { fileURLToPath } from 'node:url';
import type { Node } from 'oxc-parser';
import type { Answer } from './builtins.ts';
import type { Project } from './project.ts';
import { Fields, optionOf, type Tracing, textFrom, Unknown, type Value, valueFrom } from './values.ts';

/** Node's own ways to name, list and load files, with which an app finds its routes in a folder. */
export function callOnPaths(
  tracing: Tracing,
  project: Project,
  callee: Unknown,
  args: Value[],
  at: Node,
): Answer {
  const [first, second] = args;
  const from = callee.origin.from?.replace(/^node:|\/(promises|posix)$/g, '') ?? callee.origin.owner?.name;
  const made = (make: (texts: string[]) => string) => ({ value: textFrom(tracing, args, make) });
  const absolute = (...texts: string[]) => path.resolve(project.packageFolderOf(at), ...texts);

  switch (from ? `${from}.${callee.name}` : callee.name) {
    case 'require':
      return { value: tracing.load(first, at) };
    case 'module.createRequire':
      return { value: new Unknown({ name: 'require' }) };
    case 'String':
      return made(([text = '']) => text);
    case 'process.cwd':
      return { value: absolute() };
    case 'path.join':
      return made((texts) => path.join(...texts));
    case 'path.resolve':
      return made((texts) => absolute(...texts));
    case 'path.relative':
      return made(([start = '', end = '']) => path.relative(absolute(start), absolute(end)));
    case 'path.dirname':
    case 'desm.default':
      return made(([text = '']) => path.dirname(asPath(text)));
    case 'desm.join':
      return made(([text = '', ...rest]) => path.join(asPath(text), '..', ...rest));
    case 'path.basename':
      return made(([text = '', ending]) => path.basename(text, ending));
    case 'path.extname':
      return made(([text = '']) => path.extname(text));
    case 'path.parse':
      return typeof first === 'string' ? { value: valueFrom(path.parse(first)) } : undefined;
    case 'url.fileURLToPath':
      return { value: optionOf(first, 'pathname') ?? made(([text = '']) => asPath(text)).value };
    case 'url.pathToFileURL':
      return { value: new Fields([['href', first]]) };
    case 'URL':
    case 'url.URL':
      return typeof first === 'string' && typeof second === 'string' && second.startsWith('file:///')
        ? { value: new Fields([['pathname', asPath(new URL(first, second).href)]]) }
        : undefined;
    case 'fs.readdirSync':
    case 'fs.readdir': {
      if (typeof first !== 'string') return undefined;
      const folder = absolute(first);
      const names = project.namesIn(folder, { isDeep: optionOf(second, 'recursive') === true });
      const entries = optionOf(second, 'withFileTypes')
        ? names?.map((name) => entryOf(project, folder, name))
        : names;
      return entries && { value: tracing.call(args.at(-1), [null, entries], at) && entries };
    }
    case 'fs.statSync':
    case 'fs.lstatSync':
    case 'fs.stat':
      return typeof first === 'string' ? { value: entryOf(project, absolute(), first) } : undefined;
    default:
      return undefined;
  }
}

export const asPath = (text: string) => (text.startsWith('file:///') ? fileURLToPath(text) : text);

/** A function whose result is known. */
export class Constant extends Fields {
  readonly result: Value;

  constructor(result: Value) {
    super();
    this.result = result;
  }
}

function entryOf(project: Project, folder: string, name: string): Fields {
  const isFolder = project.namesIn(path.resolve(folder, name)) !== undefined;
  return new Fields([
    ['name', path.basename(name)],
    ['isDirectory', new Constant(isFolder)],
    ['isFile', new Constant(!isFolder)],
  ]);
}
