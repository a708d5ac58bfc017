import { isUnpinned, isWrittenSecret } from '../practices.ts';
import type { ComposeDocument } from './document.ts';
import type { Remark } from './faults.ts';
import { definitionsOf, serviceOf } from './services.ts';
import { environmentOf, mappingOf, textOf } from './syntax.ts';

/** PostgreSQL, MySQL, SQL Server, Redis, MongoDB, Elasticsearch and Memcached. */
const DATABASE_PORTS = [5432, 3306, 1433, 6379, 27017, 9200, 11211];

/** What Compose accepts, and an engineer would still want to know. */
export function* risksOf({ model, written }: Pick<ComposeDocument, 'model' | 'written'>): Generator<Remark> {
  const asWritten = definitionsOf(written);
  for (const [name, definition] of definitionsOf(model)) {
    const { image, build, ports, volumes } = serviceOf(name, definition);
    const risk = (key: string, rule: string, message: string): Remark => [
      ['services', name, key],
      rule,
      `${name}: ${message}`,
    ];

    if (image && !build && isUnpinned(image))
      yield risk('image', 'unpinned-image', `${image} changes under you. Name a version.`);
    if (textOf(definition.privileged) === 'true') {
      yield risk(
        'privileged',
        'privileged',
        'a privileged container is root on the host. Grant what it needs with cap_add.',
      );
    }
    if (volumes.some(({ source }) => source?.endsWith('/docker.sock'))) {
      yield risk('volumes', 'docker-socket', "Docker's socket gives the container control of the host.");
    }
    for (const { target, hostIp } of ports) {
      if (!DATABASE_PORTS.includes(target) || (hostIp !== null && hostIp !== '0.0.0.0')) continue;
      yield risk(
        'ports',
        'exposed-database',
        `port ${target} is open to the whole network. Put 127.0.0.1: before it.`,
      );
    }
    for (const [key, value] of environmentOf(asWritten.get(name)?.environment)) {
      if (!isWrittenSecret(key, value)) continue;
      yield risk(
        'environment',
        'secret-in-file',
        `${key} holds a secret in the file. Use \${${key}} or a Compose secret.`,
      );
    }
    for (const [other, wait] of Object.entries(mappingOf(definition.depends_on))) {
      const awaited = asWritten.get(other);
      if (mappingOf(wait).condition !== 'service_healthy' || !awaited || awaited.healthcheck) continue;
      yield risk(
        'depends_on',
        'no-healthcheck',
        `it waits for ${other} to be healthy, which has no healthcheck unless its image does.`,
      );
    }
  }
}
