import { masked } from '@tutti/workbench';
import type { Mapping, Place } from './document.ts';
import { definitionsOf } from './services.ts';
import { mappingOf } from './syntax.ts';

/** The paths in a setting that is a path, a mapping with one, or a list of either. */
function pathsIn(setting: unknown): string[] {
  if (Array.isArray(setting)) return setting.flatMap(pathsIn);
  if (typeof setting === 'string') return [masked('', setting)];
  return setting ? pathsIn(mappingOf(setting).path) : [];
}

/** What a project draws on that is not read, and what is missing for that. */
export function* unreadBy(model: Mapping): Generator<[Place, string]> {
  for (const path of pathsIn(model.include))
    yield [
      ['include'],
      `the included ${path} was not read, so its services are missing. Ask for it by itself`,
    ];
  for (const [name, own] of definitionsOf(model)) {
    for (const path of pathsIn(mappingOf(own.extends).file))
      yield [['services', name, 'extends'], `${path} was not read, so ${name} lacks what it extends there`];
    for (const path of pathsIn(own.env_file))
      yield [
        ['services', name, 'env_file'],
        `${path} was not read, so the environment of ${name} lacks its variables`,
      ];
    if (/\$\{?[a-z_]/i.test(JSON.stringify(own.ports ?? '')))
      yield [
        ['services', name, 'ports'],
        `a port of ${name} is a variable with no default, so it was not checked`,
      ];
  }
}
