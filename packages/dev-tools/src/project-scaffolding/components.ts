import { camelCase, pascalCase } from 'change-case';
import type { Files } from './templates/template.ts';

export const COMPONENT_TYPES = ['component', 'hook', 'service', 'controller', 'model'] as const;

interface Names {
  name: string;
  /** Gives a type annotation, or nothing in JavaScript. */
  typed: (text: string) => string;
}

const SOURCES: Record<(typeof COMPONENT_TYPES)[number], (names: Names) => string> = {
  component: ({ name, typed }) => `${typed(`import type { ReactNode } from 'react';

export interface ${name}Props {
  children?: ReactNode;
}

`)}export function ${name}({ children }${typed(`: ${name}Props`)}) {
  return <div>{children}</div>;
}
`,
  hook: ({ name, typed }) => `import { useState } from 'react';

export function ${name}${typed('<Value>')}(initial${typed(': Value')}) {
  const [value, setValue] = useState(initial);
  return { value, setValue, reset: () => setValue(initial) };
}
`,
  service: ({ name, typed }) => `export class ${name}${typed('<Item extends { id: string }>')} {
  #items = new Map${typed('<string, Item>')}();

  async list()${typed(': Promise<Item[]>')} {
    return [...this.#items.values()];
  }

  async find(id${typed(': string')})${typed(': Promise<Item | undefined>')} {
    return this.#items.get(id);
  }

  async save(item${typed(': Item')})${typed(': Promise<void>')} {
    this.#items.set(item.id, item);
  }
}
`,
  controller: ({ name, typed }) => `import { Router } from 'express';

${typed(`interface Store {
  list(): Promise<unknown[]>;
  find(id: string): Promise<unknown>;
}

`)}export function create${name}(store${typed(': Store')})${typed(': Router')} {
  const router = Router();

  router.get('/', async (_request, response) => {
    response.json(await store.list());
  });

  router.get('/:id', async (request, response) => {
    const item = await store.find(request.params.id);
    if (item) response.json(item);
    else response.status(404).json({ error: 'Not found' });
  });

  return router;
}
`,
  model: ({ name, typed }) => `${typed(`export interface ${name} {
  id: string;
  createdAt: Date;
}

`)}export function create${name}(fields${typed(`: Partial<${name}>`)} = {})${typed(`: ${name}`)} {
  return { id: crypto.randomUUID(), createdAt: new Date(), ...fields };
}
`,
};

export function componentFiles(
  type: keyof typeof SOURCES,
  given: string,
  isTypeScript: boolean,
): { name: string; files: Files } {
  const options = { mergeAmbiguousCharacters: true };
  const base = pascalCase(given, options);
  let name = base;
  if (type === 'hook') name = camelCase(/^Use\p{Lu}/u.test(base) ? base : `use ${base}`, options);
  if (type === 'service' || type === 'controller')
    name = base.replace(new RegExp(`${type}$`, 'i'), '') + pascalCase(type);

  const file = `${name}.${isTypeScript ? 'ts' : 'js'}${type === 'component' ? 'x' : ''}`;
  return { name, files: { [file]: SOURCES[type]({ name, typed: (text) => (isTypeScript ? text : '') }) } };
}
