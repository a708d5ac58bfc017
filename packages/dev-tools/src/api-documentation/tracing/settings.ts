import { join } from 'node:path';
import { parseEnv } from 'node:util';
import { readText } from '@tutti/workbench';
import type { Node } from 'oxc-parser';
import { constantText } from '../../shared/syntax/bindings.ts';
import { admitted } from '../../shared/syntax/json.ts';
import { callOf, keyOf, nodesIn, propertyOf, unwrapped } from '../../shared/syntax/tree.ts';
import type { Project } from './project.ts';
import { Guess, type Unknown } from './values.ts';

const NAMES_A_PATH = /prefix|base_?(path|url)|(api|context|root)_?(version|path|root|base)/i;
export const HOLDS_SETTINGS = /config|setting|(^|[/.])env/i;

/** The defaults of the settings that paths are made of, as config files or an example of `.env` give them. */
export class Settings {
  readonly #project: Project;
  readonly #defaults = new Map<string, Guess | undefined>();

  constructor(project: Project) {
    this.#project = project;
  }

  /** For `env.API_PREFIX` or `config.get('app.prefix')`. Nothing if the project gives none, or several. */
  defaultOf({ name, origin: { args } }: Unknown): Guess | undefined {
    const asked = args && name.startsWith('get') ? args[0] : name;
    if (typeof asked !== 'string' || !NAMES_A_PATH.test(asked)) return undefined;
    if (typeof args?.[1] === 'string') return new Guess(args[1]);
    const key = asked.replace(/.*\./, '');
    if (!this.#defaults.has(key)) {
      const inCode = this.#inCode(key);
      const [only, ...others] = new Set(inCode.length > 0 ? inCode : this.#inExamples(key));
      const isPath = only !== undefined && others.length === 0 && /^[\w/.-]*$/.test(only);
      this.#defaults.set(key, isPath ? new Guess(only) : undefined);
    }
    return this.#defaults.get(key);
  }

  #inCode(key: string): string[] {
    return [...this.#project.sources.values()]
      .filter(({ name, text }) => HOLDS_SETTINGS.test(name) && text.includes(key))
      .flatMap(({ nodes }) => nodes)
      .flatMap((node) => {
        const declares =
          (node.type === 'Property' || node.type === 'PropertyDefinition') && keyOf(node) === key;
        return (declares && node.value ? defaultIn(node.value) : undefined) ?? [];
      });
  }

  #inExamples(key: string): string[] {
    const { files, sources } = this.#project;
    const folders = new Set([...sources.keys()].map((program) => this.#project.packageFolderOf(program)));
    return [...folders]
      .flatMap((folder) =>
        ['.env.example', '.env.sample'].flatMap((name) => admitted(files, join(folder, name)) ?? []),
      )
      .flatMap((real) => {
        const text = this.#project.attempt(real, () => readText(real, files.shown(real))) ?? '';
        return Object.entries(parseEnv(text)).flatMap(([name, value]) => (name === key ? String(value) : []));
      });
  }
}

/** Of `env.A ?? 'a'`, `z.string().default('a')` and `{ default: 'a' }`. */
function defaultIn(expression: Node): string | undefined {
  const node = unwrapped(expression);
  if (node.type === 'LogicalExpression') return defaultIn(node.right);
  const [stated] = nodesIn(node).flatMap((inner) => {
    const call = callOf(inner);
    return (call?.name === 'default' ? call.args[0] : propertyOf(inner, 'default')) ?? [];
  });
  return constantText(stated ?? node);
}
