import { ToolError } from '@tutti/wording';
import { Document, Scalar, visit } from 'yaml';
import type { Wanted } from '../tools/generate-compose.ts';
import { readDocument } from './document.ts';
import { faultsOf } from './faults.ts';
import { environmentOf, mountOf } from './syntax.ts';

/** Writes a Compose file, then reads it back, and refuses what Compose would. */
export function composeFileOf(wanted: readonly Wanted[]): string {
  const twice = wanted.find(({ name }, at) => wanted.findIndex((other) => other.name === name) !== at);
  if (twice) throw new ToolError('invalid_argument', `services: two are named ${twice.name}.`);

  const mounts = wanted.flatMap(({ volumes = [] }) => volumes.map(mountOf));
  const model = {
    services: Object.fromEntries(wanted.map((service) => [service.name, definitionOf(service)])),
    volumes: declared(mounts.flatMap((mount) => (mount?.type === 'volume' && mount.source) || [])),
    networks: declared(wanted.flatMap(({ networks = [] }) => networks)),
  };
  // Older readers take `no` for false and `22:22` for a number, so what YAML 1.1 would misread is quoted too.
  const document = new Document(model, { compat: 'yaml-1.1', aliasDuplicateObjects: false });
  visit(document, {
    Scalar(_key, node) {
      if (typeof node.value === 'string' && /^[\d.:-]+(?:\/\w+)?$/.test(node.value))
        node.type = Scalar.QUOTE_DOUBLE;
    },
  });
  const yaml = document.toString({ lineWidth: 0 });

  const faults = [...faultsOf(readDocument(yaml, 'The result').model)].map(([, , message]) => message);
  if (faults.length > 0)
    throw new ToolError('invalid_argument', `services: ${faults.slice(0, 10).join(' ')}`);
  return yaml;
}

function definitionOf({
  name: _name,
  image,
  build,
  command,
  ports,
  environment,
  dependsOn,
  depends_on,
  ...rest
}: Wanted) {
  return {
    image,
    build,
    command,
    ports: ports?.map(String),
    environment:
      environment &&
      Object.fromEntries(environmentOf(environment).map(([key, value]) => [key, value && literal(value)])),
    depends_on: dependsOn ?? depends_on,
    ...rest,
  };
}

/** Compose would read the `$word` in a password as a variable. `${NAME}` is taken to be meant as one. */
function literal(value: string): string {
  return value.replaceAll(/\$(?!\{[a-z_][^}]*\})/gi, '$$$$');
}

function declared(names: readonly string[]) {
  return names.length > 0 ? Object.fromEntries(names.map((name) => [name, {}])) : undefined;
}
