import { masked } from '@tutti/workbench';
import type { Service } from '../results.ts';
import { type Mapping, REPLACES } from './document.ts';
import { merged } from './merging.ts';
import { environmentOf, listOf, mappingOf, mountOf, namesOf, portOf, textOf } from './syntax.ts';

/** A file's model, with each service on top of the one in the same file that it extends. */
export function extended(model: Mapping): Mapping {
  const definitions = definitionsOf(model);
  function resolve(name: string, seen: readonly string[]): Mapping {
    const own = definitions.get(name) ?? {};
    const base = baseOf(own);
    return base === null || seen.includes(base) ? own : merged(resolve(base, [...seen, name]), own);
  }
  const services = [...definitions.keys()].map((name) => [name, resolve(name, [])]);
  return { ...model, services: { ...mappingOf(model.services), ...Object.fromEntries(services) } };
}

export function definitionsOf(model: Mapping): Map<string, Mapping> {
  const services = Object.entries(mappingOf(model.services)).filter(([name]) => name !== REPLACES);
  return new Map(services.map(([name, definition]) => [name, mappingOf(definition)]));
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
