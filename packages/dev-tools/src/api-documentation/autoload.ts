import { join, relative, resolve } from 'node:path';
import type { Node } from 'oxc-parser';
import type { Gaps } from './gaps.ts';
import { defaultOf } from './tracing/modules.ts';
import type { Tracer } from './tracing/tracer.ts';
import {
  Closure,
  Fields,
  isKnown,
  optionOf,
  textFrom,
  truthOf,
  Unknown,
  type Value,
} from './tracing/values.ts';

const PATTERNS = {
  scriptPattern: /(?<!\.d)\.[cm]?[jt]s$/i,
  indexPattern: /^index\.[cm]?[jt]s$/i,
  autoHooksPattern: /^[_.]?auto_?hooks\.[cm]?[jt]s$/i,
};

/** The plugins that @fastify/autoload would register, each with the options that it would get. */
export function autoloaded(tracer: Tracer, gaps: Gaps, settings: Value, at: Node) {
  const { project } = tracer;
  const option = (key: string) => optionOf(settings, key);
  const [dir] = gaps.texts(option('dir'), at, 'The folder to load');
  if (dir === undefined) return [];
  const root = resolve(project.packageFolderOf(at), dir);
  if (!project.namesIn(root)) gaps.add(at, 'The folder to load', 'is missing, or outside the roots.');

  const isNamed = (name: string, key: keyof typeof PATTERNS) => {
    const pattern = option(key);
    return name.search(pattern instanceof RegExp ? pattern : PATTERNS[key]) !== -1;
  };
  const matches = (key: string, path: string): boolean | undefined => {
    const filter = option(key);
    if (filter === undefined) return undefined;
    if (typeof filter === 'string') return path.includes(filter);
    const verdict =
      filter instanceof RegExp ? path.search(filter) !== -1 : truthOf(tracer.call(filter, [path], at));
    if (verdict === undefined) gaps.add(at, `The ${key}`, 'is computed at run time, so it was not applied.');
    return verdict;
  };

  function filesIn(folder: string, prefix: string, depth: number): { file: string; prefix: string }[] {
    const names = project.namesIn(folder) ?? [];
    const index = names.find((name) => isNamed(name, 'indexPattern'));
    const [maxDepth = 20, naming = true] = [option('maxDepth'), option('dirNameRoutePrefix')];
    return names.flatMap((name) => {
      const file = join(folder, name);
      const path = relative(root, file).replaceAll('\\', '/');
      if (name !== index && matches('ignorePattern', path)) return [];
      if (project.namesIn(file)) {
        if (depth >= Number(maxDepth)) return [];
        const part = naming instanceof Closure ? tracer.call(naming, [folder, name], at) : naming && name;
        return filesIn(file, `${prefix}/${part ? gaps.prefixes(part, at).join('') : ''}`, depth + 1);
      }
      const isHook = isNamed(name, 'autoHooksPattern');
      const isPlugin = index ? name === index : isNamed(name, 'scriptPattern') && !isHook;
      const isWanted = matches('matchFilter', `/${path}`) !== false && !matches('ignoreFilter', `/${path}`);
      return (isPlugin && isWanted) || (isHook && option('autoHooks')) ? { file, prefix } : [];
    });
  }

  return filesIn(root, '', 0).flatMap(({ file, prefix: byFolder }) => {
    const module = tracer.load(file, at);
    const plugin = defaultOf(module);
    const stated = (key: string) => optionOf(plugin, key) ?? optionOf(module, key);
    const isPlugin = plugin instanceof Closure || plugin instanceof Unknown || optionOf(plugin, 'method');
    if (!isPlugin || stated('autoload') === false) return [];

    const options = new Fields(
      [stated('autoConfig'), option('options')].flatMap((each) =>
        each instanceof Fields && isKnown(each) ? [...each.slots] : [],
      ),
    );
    const own = stated('autoPrefix');
    const parts = [
      options.get('prefix'),
      own === undefined || option('appendAutoPrefix') ? byFolder : '',
      own,
    ];
    const override = stated('prefixOverride');
    const given = override === undefined ? parts.filter((part) => part !== undefined) : [override];
    const prefix = textFrom(tracer, given, (texts) =>
      option('routeParams') ? withParameters(texts.join('/')) : texts.join('/'),
    );
    options.slots.set('prefix', prefix);
    return { plugin, options };
  });
}

/** A folder `_id` is `:id`, and `__a-__b` is `:a-:b`. */
function withParameters(prefix: string): string {
  return prefix.includes('__') ? prefix.replaceAll('__', ':') : prefix.replaceAll('/_', '/:');
}
