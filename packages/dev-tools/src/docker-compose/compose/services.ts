import { masked } from '@tutti/workbench';
import type { Service } from '../results.ts';
import type { Mapping } from './document.ts';
import { environmentOf, listOf, mappingOf, mountOf, namesOf, portOf, textOf } from './syntax.ts';

/** Each service's definition, on top of the one in the same file that it extends. */
export function definitionsOf(model: Mapping): Map<string, Mapping> {
  const services = mappingOf(model.services);
  function resolve(name: string, seen: readonly string[]): Mapping {
    const own = mappingOf(services[name]);
    const base = baseOf(own);
    if (base === null || seen.includes(base)) return own;
    const inherited = resolve(base, [...seen, name]);
    const environment = [...environmentOf(inherited.environment), ...environmentOf(own.environment)];
    const joined = ['ports', 'volumes'].filter(
      (key) => Array.isArray(own[key]) && Array.isArray(inherited[key]),
    );
    return {
      ...inherited,
      ...own,
      ...Object.fromEntries(
        joined.map((key) => [key, [...new Set([...listOf(own[key]), ...listOf(inherited[key])])]]),
      ),
      environment: Object.fromEntries(environment),
    };
  }
  return new Map(Object.keys(services).map((name) => [name, resolve(name, [])]));
}

/** The service of this file that a definition extends. */
export function baseOf(definition: Mapping): string | null {
  const { file, service } = mappingOf(definition.extends);
  return file ? null : textOf(service ?? definition.extends);
}

export function serviceOf(name: string, definition: Mapping): Service {
  const { image, build, ports, volumes, environment, depends_on, networks, profiles, restart } = definition;
  return {
    name,
    image: textOf(image),
    build: build ? masked('', textOf(build) ?? textOf(mappingOf(build).context) ?? '.') : null,
    ports: listOf(ports).flatMap((port) => portOf(port) ?? []),
    volumes: listOf(volumes).flatMap((volume) => mountOf(volume) ?? []),
    environment: Object.fromEntries(
      environmentOf(environment).map(([key, value]) => [
        key,
        value && (/^\$\{\w+\}$/.test(value) ? value : masked(key, value)),
      ]),
    ),
    dependsOn: namesOf(depends_on),
    networks: namesOf(networks),
    profiles: namesOf(profiles),
    restart: textOf(restart),
  };
}
