// Writes docs/reference from the servers' declarations. With --check it only says whether that is stale.
import { mkdir, readdir, readFile, rm, writeFile } from 'node:fs/promises';
import { join } from 'node:path';
import { z } from 'zod';
import { servers } from '../apps/server/src/setup/servers.ts';
import { type ServerDescription, type ToolDescription } from '../packages/core/src/declare/description.ts';
import { describeServer } from '../packages/core/src/registry/describe.ts';
import { catalog } from '../packages/events/src/index.ts';
import { Gateway, gatewayServer } from '../packages/gateway/src/index.ts';
import { SecretBox } from '../packages/identity/src/access/secret-box.ts';
import { fail, root } from './run.js';

const FOLDER = join(root, 'docs', 'reference');
const NOTICE = '<!-- Written by `npm run docs` from the declarations. Edit those, not this. -->';

const Field = z.looseObject({
  type: z.union([z.string(), z.array(z.string())]).optional(),
  format: z.string().optional(),
  description: z.string().optional(),
  enum: z.array(z.unknown()).optional(),
  items: z.unknown().optional(),
  anyOf: z.array(z.unknown()).optional(),
  properties: z.record(z.string(), z.unknown()).optional(),
  default: z.unknown().optional(),
});

const place = { configFolder: root, workspaceFolder: root, env: {} };
const log = { warn() {}, error() {} };
const gateway = new Gateway({
  config: {},
  folders: [],
  place,
  secrets: SecretBox.temporary(),
  without: [],
  keepAlive: false,
  version: '',
  log,
});
const suite = [...servers, gatewayServer(gateway)].map((server) => describeServer(server, 'running'));
const pages = new Map([
  ['README.md', overview()],
  ['events.md', events()],
  ...suite.map((server) => [`${server.name}.md`, serverPage(server)] as const),
]);

if (process.argv.includes('--check')) {
  for (const name of new Set([...pages.keys(), ...(await readdir(FOLDER))])) {
    const written = await readFile(join(FOLDER, name), 'utf8').catch(() => undefined);
    if (written !== pages.get(name)) fail(`docs/reference/${name} is stale. Run "npm run docs".`);
  }
} else {
  await rm(FOLDER, { recursive: true, force: true });
  await mkdir(FOLDER);
  for (const [name, text] of pages) await writeFile(join(FOLDER, name), text);
}

function overview(): string {
  const reactions = suite.flatMap(({ name, reactions }) =>
    reactions.map(({ on, effect }) => [name, codes(on), effect]),
  );
  const calls = suite.flatMap(({ name, calls }) =>
    calls.map(({ server, tool }) => [name, server, code(tool)]),
  );
  const reads = suite.flatMap(({ name, reads }) =>
    reads.map(({ server, view }) => [name, server, code(view)]),
  );
  return page(
    '# Reference',
    'Every server and its tools. [Events](events.md) has the payloads, and [Connecting agents](../agents.md) the rules that all tools share.',
    table(
      ['Server', 'Role', 'Does'],
      suite.map(({ name, role, description }) => [`[${name}](${name}.md)`, role, description]),
    ),
    '## Reactions',
    table(['Subscriber', 'Events', 'Effect'], reactions),
    '## Calls',
    table(['Caller', 'Asks', 'Tool'], calls),
    '## Views',
    table(['Reader', 'Publisher', 'View'], reads),
  );
}

function events(): string {
  const rows = suite.flatMap(({ name: server, publishes }) =>
    publishes.map((event) => {
      const { description, payload } = catalog[event];
      return [code(event), server, description, codes(Object.keys(payload.shape))];
    }),
  );
  return page('# Events', table(['Event', 'Publisher', 'Means', 'Payload'], rows));
}

function serverPage({ name, description, tools }: ServerDescription): string {
  return page(`# ${name}`, description, ...tools.flatMap(toolSection));
}

function toolSection({
  name,
  description,
  role,
  openToClients,
  annotations,
  inputSchema,
  outputSchema,
}: ToolDescription): string[] {
  const rows = Object.entries(inputSchema.properties)
    .filter(([argument]) => argument !== 'idempotencyKey')
    .map(([argument, schema]) => {
      const field = Field.parse(schema);
      const fallback =
        field.default === undefined || field.default === ''
          ? ''
          : ` Default: ${code(JSON.stringify(field.default))}.`;
      const shown = inputSchema.required?.includes(argument) ? argument : `${argument}?`;
      return [code(shown), typeOf(schema), `${field.description ?? ''}${fallback}`.trim()];
    });
  const results = Object.keys(outputSchema.properties).filter((field) => field !== 'degraded');
  return [
    `## ${name}`,
    description,
    ...(rows.length > 0 ? [table(['Argument', 'Type', 'Notes'], rows)] : []),
    `${annotations.readOnlyHint ? 'Reads' : 'Writes'}; needs the role ${role}${openToClients ? ', and is open to clients' : ''}. Gives ${codes(results)}.`,
  ];
}

function typeOf(schema: unknown): string {
  const field = Field.parse(schema ?? {});
  if (field.enum) return codes(field.enum.map(String));
  if (field.anyOf) return [...new Set(field.anyOf.map(typeOf))].join(' or ');
  if (field.items) return `list of ${typeOf(field.items)}`;
  if (field.properties) return code(`{${Object.keys(field.properties).join(', ')}}`);
  return field.format ?? [field.type ?? 'any'].flat().join(' or ');
}

function page(...blocks: string[]): string {
  return `${[NOTICE, ...blocks].join('\n\n')}\n`;
}

function table(head: string[], rows: string[][]): string {
  const line = (cells: string[]) => `| ${cells.map((cell) => cell.replaceAll('|', '\\|')).join(' | ')} |`;
  return [line(head), `${'|---'.repeat(head.length)}|`, ...rows.map(line)].join('\n');
}

function code(text: string): string {
  return `\`${text}\``;
}

function codes(texts: readonly string[]): string {
  return texts.map(code).join(', ');
}
