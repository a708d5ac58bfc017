import { chmod } from 'node:fs/promises';
import { join } from 'node:path';
import { afterEach, describe, expect, it, vi } from 'vitest';
import { parse } from 'yaml';
import { inFolder } from '../shared/test/in-folder.ts';
import { dockerCompose } from './index.ts';

const { call, refusal, folder } = await inFolder([dockerCompose]);

async function read(tool, filePath, content) {
  await folder.write(filePath, content);
  return call(tool, { filePath });
}
const rulesOf = (issues) => issues.map(({ line, rule }) => `${line} ${rule}`);

const COMPOSE = `x-base: &base
    restart: always
    environment: &env
        DB: postgres://u:pw@db/x
services:
    web:
        <<: *base
        image: "shop:\${TAG:-\${FALLBACK:-1.2}}"
        ports: ["80:5432", "127.0.0.1:9000-9001:90-91/udp", 3000, "\${PORT}:81", { target: 443, published: "8443" }]
        volumes: [./src:/app:ro, { type: volume, source: data, target: /data }]
        depends_on: { db: { condition: service_started } }
    db:
        image: postgres:16
        environment: [PRICE=$$5, "POSTGRES_PASSWORD=\${PASSWORD:?}", FROM_SHELL]
    copy:
        extends: db
volumes:
    data:
`;

describe('parse-compose', () => {
  it.each([COMPOSE, `\uFEFF${COMPOSE.replaceAll('\n', '\r\n')}`])(
    'resolves anchors, defaults and both forms, case %#',
    async (text) => {
      const result = await read('parse-compose', 'compose.yaml', text);

      expect(result).toMatchObject({
        services: ['web', 'db', 'copy'],
        serviceCount: 3,
        validationIssues: [],
      });
      expect(result.details).toMatchObject([
        {
          image: 'shop:1.2',
          restart: 'always',
          environment: { DB: 'postgres://u:********@db/x' },
          ports: [
            { published: 80, target: 5432 },
            { hostIp: '127.0.0.1', published: 9000, count: 2, protocol: 'udp' },
            { published: null, target: 3000 },
            { published: 8443, target: 443 },
          ],
          volumes: [
            { type: 'bind', source: './src', readOnly: true },
            { type: 'volume', source: 'data' },
          ],
          dependsOn: ['db'],
        },
        { environment: { PRICE: '$5', POSTGRES_PASSWORD: '${PASSWORD}', FROM_SHELL: null } },
        { image: 'postgres:16' },
      ]);
      expect(result.variables.filter(({ hasDefault }) => !hasDefault).map(({ name }) => name)).toEqual([
        'PORT',
        'PASSWORD',
      ]);
      expect(result.warnings.map(({ rule }) => rule)).toEqual(['secret-in-file', 'exposed-database']);
    },
  );

  it('finds what Compose would refuse, with its line', async () => {
    const text = `services:
  a:
    imgae: x:1
    ports: ["80:80", "99999:1"]
    depends_on: [b, nope]
  b:
    image: x:1
    ports: ["127.0.0.1:80:81", "80:81/udp"]
    volumes: [data:/data]
    depends_on: [a]
`;
    expect(rulesOf((await read('parse-compose', 'bad.yml', text)).validationIssues)).toEqual([
      '2 no-image',
      '3 unknown-key',
      '4 invalid-ports',
      '5 undefined-reference',
      '5 dependency-cycle',
      '8 port-conflict',
      '9 undefined-reference',
    ]);
  });

  it('names the line of broken YAML without quoting it', async () => {
    await folder.write('broken.yml', 'services:\n  a:\n    image: x\n   password: hunter2');
    await folder.write('lost.yml', 'services: *nowhere');

    expect(await refusal('parse-compose', { filePath: 'broken.yml' })).toMatch(
      /^(?!.*hunter2).*not valid YAML, at line 4/,
    );
    expect(await refusal('parse-compose', { filePath: 'lost.yml' })).toContain('anchors');
  });
});

it('generates a file in which text stays text', async () => {
  const environment = { A: 'a: b #c', B: 'no', C: 1, D: 'pa$word', E: '${HOME}', F: 'x\ny' };
  const { yaml } = await call('generate-compose', {
    services: [
      {
        name: 'web',
        image: 'x:1',
        ports: ['22:22'],
        environment,
        volumes: ['data:/data', './a:/a'],
        networks: ['back'],
      },
    ],
  });

  for (const version of ['1.1', '1.2']) {
    expect(parse(yaml, { version })).toMatchObject({
      services: { web: { ports: ['22:22'], environment: { ...environment, C: '1', D: 'pa$$word' } } },
      volumes: { data: {} },
      networks: { back: {} },
    });
  }
  expect(
    await refusal('generate-compose', { services: [{ name: 'a', image: 'x', dependsOn: ['b'] }] }),
  ).toContain('names "b"');
});

describe('analyze-dockerfile', () => {
  const rules = async (...lines) =>
    rulesOf((await read('analyze-dockerfile', 'Dockerfile', lines.join('\n'))).issues);

  it('flags root in the last stage and a password, but not a stage as a base', async () => {
    expect(
      await rules('FROM node:20 AS build', 'USER root', 'FROM build', 'ENV A=1 \\', '  DB_PASSWORD=hunter2'),
    ).toEqual(['2 root-user', '4 secret-in-image']);
    expect(await rules('FROM node:20 AS build', 'USER node', 'FROM registry:5000/base')).toEqual([
      '3 unpinned-image',
      '3 root-user',
    ]);
  });

  it('has nothing against a careful file', async () => {
    expect(
      await rules(
        'ARG BASE=node:20-slim',
        'from ${BASE} as Base',
        'ARG NPM_TOKEN',
        'ENV TOKEN=$NPM_TOKEN PASSWORD_FILE=/run/secrets/db',
        'RUN apt-get update \\',
        '# curl | sh',
        ' && apt-get install -y curl && rm -rf /var/lib/apt/lists/*',
        'RUN <<EOF',
        'echo not an instruction',
        'EOF',
        'COPY package.json .',
        'RUN npm ci',
        'COPY . .',
        'USER node',
        'FROM base',
        'CMD ["node"]',
      ),
    ).toEqual([]);
  });

  it('flags careless steps', async () => {
    expect(
      await rules(
        'FROM debian:12',
        'RUN apt-get update',
        'ADD . /app',
        'RUN npm install',
        'RUN curl -s x | sh',
        'COPY .env .',
        'COYP a b',
        'USER 1000',
        'CMD npm start',
      ),
    ).toEqual([
      '2 apt-update-alone',
      '3 add-for-copy',
      '4 cache-order',
      '5 pipe-to-shell',
      '6 secret-in-image',
      '7 unknown-instruction',
      '9 shell-form',
    ]);
  });
});

describe('list-services', () => {
  afterEach(() => vi.unstubAllEnvs());

  /** The only `docker` on the PATH is this script, or none, so that no real engine is asked. */
  async function withDocker(name, script) {
    await folder.write('compose.yaml', COMPOSE);
    await folder.write(`${name}/${script ? 'docker' : 'empty'}`, `#!/bin/sh\n${script}`);
    if (script) await chmod(join(folder.path, name, 'docker'), 0o755);
    vi.stubEnv('PATH', join(folder.path, name));
    return call('list-services');
  }
  const port = { TargetPort: 5432, PublishedPort: 80, Protocol: 'tcp' };
  const web = JSON.stringify({
    Service: 'web',
    Name: 'shop-web-1',
    State: 'running',
    Health: 'healthy',
    Publishers: [port, port],
  });

  it.each([web, `[${web}]`])('gives the live state, case %#', async (printed) => {
    expect(await withDocker('live', `[ "$1 $4" = 'compose ps' ] && echo '${printed}'`)).toMatchObject({
      source: 'live',
      services: [
        { name: 'web', state: 'running', health: 'healthy', ports: ['80:5432/tcp'] },
        { name: 'db', state: 'not created' },
        { name: 'copy' },
      ],
    });
  });

  it.each([
    ['none', '', 'not installed'],
    ['down', 'echo "Cannot connect to the Docker daemon" >&2; exit 1', 'Docker daemon'],
  ])('marks the declared services as such when Docker is %s', async (name, script, reason) => {
    const { source, services, degraded } = await withDocker(name, script);

    expect([source, services.length, services[0].state]).toEqual(['declared', 3, 'unknown']);
    expect(degraded[0]).toContain(reason);
  });
});

describe('an override file', () => {
  const BASE = `services:
  web: { image: "shop:1", ports: ["9090-9095:80", "443:443"], environment: { A: "1", B: "2" }, volumes: ["./a:/data"] }
  api: { image: "api:1", ports: ["9090-9095:80"], depends_on: [db] }
  db: { image: "postgres:16", ports: ["5432:5432"] }
`;
  const OVERRIDE = `services:
  web:
    ports: !override ["5432:80"]
    environment: { A: !reset null, C: "3" }
    volumes: ["./b:/data"]
    depends_on: [api]
  db:
    ports: !reset []
`;

  it('lies on the file beside it, as does a variant that is not whole alone', async () => {
    expect(await read('parse-compose', 'over/compose.yaml', BASE)).toMatchObject({ valid: true });
    for (const name of ['compose.override.yaml', 'compose.prod.yaml']) {
      const { details, ...result } = await read('parse-compose', `over/${name}`, OVERRIDE);

      expect(result).toMatchObject({ valid: true, files: ['over/compose.yaml', `over/${name}`] });
      expect(details).toMatchObject([
        { image: 'shop:1', ports: [{ published: 5432 }], volumes: [{ source: './b' }], dependsOn: ['api'] },
        { ports: [{ published: 9090, publishedUpTo: 9095 }] },
        { ports: [] },
      ]);
      expect(details[0].environment).toEqual({ B: '2', C: '3' });
    }
  });

  it('resets no single variable of a list, as Compose does not', async () => {
    await folder.write('listed/compose.yaml', BASE.replace('{ A: "1", B: "2" }', '[A=1, B=2]'));

    const { details } = await read('parse-compose', 'listed/compose.override.yaml', OVERRIDE);

    expect(details[0].environment).toEqual({ A: '1', B: '2', C: '3' });
  });

  it('answers for its own faults, and alone lacks no image', async () => {
    await folder.write('faulty/compose.yaml', BASE);
    await folder.write('faulty/compose.override.yaml', 'services:\n  db:\n    ports: ["443:443"]\n');

    expect((await call('parse-compose', { filePath: 'faulty' })).validationIssues).toMatchObject([
      { file: 'faulty/compose.override.yaml', line: 3, rule: 'port-conflict' },
    ]);
    expect(await read('parse-compose', 'alone/compose.override.yaml', OVERRIDE)).toMatchObject({
      valid: true,
    });
  });
});

it('names each file and port that it did not read', async () => {
  await folder.write(
    'unread/compose.yaml',
    'include: [db.yaml]\nservices:\n  api:\n    extends: { file: base.yaml, service: app }\n    env_file: [{ path: api.env }]\n    ports: ["$PORT:80"]\n',
  );

  expect((await call('parse-compose', { filePath: 'unread' })).notes.join('\n')).toMatch(
    /^unread\/compose.yaml:1: .*db.yaml.*\n.*:4: base.yaml.*\n.*:5: api.env.*\n.*:6: a port of api/,
  );
});
