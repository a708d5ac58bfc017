import { didYouMean } from '@tutti/wording';
import type { Port, Service } from '../results.ts';
import { Mapping, type Place } from './document.ts';
import { isUnresolved } from './interpolation.ts';
import { SERVICE_KEYS, TOP_LEVEL_KEYS } from './keys.ts';
import { baseOf, definitionsOf, serviceOf } from './services.ts';
import { listOf, mappingOf, mountOf, namesOf, portOf, textOf } from './syntax.ts';

export type Remark = [place: Place, rule: string, message: string];

const RESTART = /^(?:no|always|unless-stopped|on-failure(?::\d+)?)$/;

/** The faults that the file below an override file may mend. */
export const OF_A_PART = ['no-services', 'no-image', 'undefined-reference'];

/** What makes Compose refuse a file, or fail to start it. */
export function* faultsOf(model: Mapping): Generator<Remark> {
  yield* unknownKeys(model, TOP_LEVEL_KEYS, []);
  const definitions = definitionsOf(model);
  if (definitions.size === 0 && !model.include) {
    yield [
      ['services'],
      'no-services',
      'The file has no services: they go in a mapping under the key services.',
    ];
  }

  const services: Service[] = [];
  for (const [name, definition] of definitions) {
    const service = serviceOf(name, definition);
    const faults = [
      ...ownFaults(name, definition),
      // An included file may declare what this one refers to.
      ...(model.include ? [] : danglingReferences(service, definition, model)),
      ...clashes(service, services, definitions),
    ];
    for (const [place, rule, message] of faults)
      yield [['services', name, ...place], rule, `${name}: ${message}`];
    services.push(service);
  }
  yield* cycles(services);
}

function* unknownKeys(mapping: Mapping, known: readonly string[], place: Place): Generator<Remark> {
  for (const key of Object.keys(mapping).filter((key) => !known.includes(key) && !key.startsWith('x-'))) {
    yield [[...place, key], 'unknown-key', `Compose has no key "${key}" here.${didYouMean(key, known)}`];
  }
}

function* ownFaults(name: string, definition: Mapping): Generator<Remark> {
  const { image, build, provider, restart, environment } = definition;
  yield* unknownKeys(definition, SERVICE_KEYS, []);
  if (!/^[\w.-]+$/.test(name))
    yield [[], 'invalid-name', 'a name has only letters, digits, dots, dashes and underscores.'];
  if (!image && !build && !provider && !mappingOf(definition.extends).file) {
    yield [[], 'no-image', 'it has neither an image nor a build.'];
  }
  if (definition.network_mode && definition.networks) {
    yield [['network_mode'], 'network-mode', 'network_mode and networks exclude each other.'];
  }
  if (restart && !RESTART.test(textOf(restart) ?? '') && !isUnresolved(JSON.stringify(restart))) {
    yield [['restart'], 'invalid-restart', 'restart must be "no", always, on-failure or unless-stopped.'];
  }
  if (textOf(environment) !== null || listOf(environment).some((entry) => Mapping.safeParse(entry).success)) {
    yield [['environment'], 'invalid-environment', 'environment must be a mapping, or a list of KEY=value.'];
  }

  for (const [key, read, example] of [
    ['ports', portOf, '"8080:80"'],
    ['volumes', mountOf, './data:/data'],
  ] as const) {
    const list = definition[key];
    if (list && !Array.isArray(list)) yield [[key], `invalid-${key}`, `${key} must be a list.`];
    for (const [at, entry] of listOf(list).entries()) {
      const written = JSON.stringify(entry);
      if (!read(entry) && !isUnresolved(written)) {
        yield [[key, at], `invalid-${key}`, `${written} is not valid in ${key}. Write it like ${example}.`];
      }
    }
  }
}

function* danglingReferences(service: Service, definition: Mapping, model: Mapping): Generator<Remark> {
  const references: [key: string, section: string, names: (string | null | undefined)[]][] = [
    [
      'depends_on',
      'services',
      service.dependsOn.filter(
        (name) => mappingOf(mappingOf(definition.depends_on)[name]).required !== false,
      ),
    ],
    ['links', 'services', namesOf(definition.links).map((link) => link.split(':')[0])],
    ['extends', 'services', [baseOf(definition)]],
    ['network_mode', 'services', [/^service:(.+)/.exec(textOf(definition.network_mode) ?? '')?.[1]]],
    ['networks', 'networks', service.networks.filter((name) => name !== 'default')],
    ['volumes', 'volumes', service.volumes.map(({ type, source }) => (type === 'volume' ? source : null))],
    ['secrets', 'secrets', namesOf(definition.secrets)],
    ['configs', 'configs', namesOf(definition.configs)],
  ];
  for (const [key, section, names] of references) {
    const declared = namesOf(model[section]);
    for (const name of names) {
      if (!name || declared.includes(name) || isUnresolved(name)) continue;
      yield [
        [key],
        'undefined-reference',
        `${key} names "${name}", which is not among the top-level ${section}.${didYouMean(name, declared)}`,
      ];
    }
  }
}

function* clashes(
  service: Service,
  earlier: readonly Service[],
  definitions: Map<string, Mapping>,
): Generator<Remark> {
  const containerOf = ({ name }: Service) => textOf(definitions.get(name)?.container_name);
  for (const other of earlier.filter((other) => runTogether(service, other))) {
    const port = service.ports.find((own) => other.ports.some((theirs) => overlap(own, theirs)));
    if (port)
      yield [['ports'], 'port-conflict', `host port ${port.published} is also published by ${other.name}.`];
    if (containerOf(service) !== null && containerOf(service) === containerOf(other)) {
      yield [['container_name'], 'container-name-conflict', `${other.name} has the same container_name.`];
    }
  }
}

function runTogether(a: Service, b: Service): boolean {
  return (
    a.profiles.length === 0 || b.profiles.length === 0 || a.profiles.some((name) => b.profiles.includes(name))
  );
}

function overlap(a: Port, b: Port): boolean {
  if (a.published === null || b.published === null || a.protocol !== b.protocol) return false;
  if (a.publishedUpTo || b.publishedUpTo) return false;
  const shareAddress =
    a.hostIp === b.hostIp || [a, b].some(({ hostIp }) => hostIp === null || hostIp === '0.0.0.0');
  return shareAddress && a.published < b.published + b.count && b.published < a.published + a.count;
}

function* cycles(services: readonly Service[]): Generator<Remark> {
  const done = new Set<string>();
  function* visit(name: string, path: readonly string[]): Generator<Remark> {
    if (path.includes(name)) {
      const cycle = [...path.slice(path.indexOf(name)), name].join(' → ');
      yield [
        ['services', name, 'depends_on'],
        'dependency-cycle',
        `These services wait for each other in a cycle: ${cycle}.`,
      ];
    } else if (!done.has(name)) {
      done.add(name);
      for (const next of services.find((service) => service.name === name)?.dependsOn ?? [])
        yield* visit(next, [...path, name]);
    }
  }
  for (const { name } of services) yield* visit(name, []);
}
