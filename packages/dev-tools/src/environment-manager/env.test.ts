import { readFile } from 'node:fs/promises';
import { join } from 'node:path';
import { MASK, masked } from '@tutti/workbench';
import { parse } from 'dotenv';
import { expect, it } from 'vitest';
import { workspace } from '../../../team/src/workspace/index.ts';
import { inFolder } from '../shared/test/in-folder.ts';
import { parseEnv } from './env-file.ts';
import { environmentManager } from './index.ts';

const tutti = await inFolder([workspace, environmentManager]);
const open = await inFolder([workspace, environmentManager], { env: { allowShowSecrets: true } });
const { call, refusal, folder } = tutti;

const valuesOf = ({ variables }) =>
  Object.fromEntries([...variables.values()].map(({ key, value }) => [key, value]));

it.each(['\n', '\r\n'])('reads what dotenv reads, with %j at the ends of lines', (end) => {
  const text = [
    '# comment',
    'export A=1',
    '  B = two words  # remark',
    'C="x # y"',
    "D='a\\nb'",
    'E="a\\nb"',
    'F="first',
    'NOT_A_KEY=second"',
    'G=',
    'H=`it\'s "so"`',
    'I=a=b',
    'J={"a": "b"}',
    'K: yaml',
    'A=again',
    'L="say \\"hi\\""',
    'M=#x',
    'N=ü',
  ].join(end);

  expect(valuesOf(parseEnv(text))).toEqual(parse(text));
  expect(parseEnv(text).variables.get('G').line).toBe(9);
});

it.each([
  ['DB', 'postgres://u:pw@db/x', `postgres://u:${MASK}@db/x`],
  ['CACHE', 'redis://:p@ss/w@cache:6379', `redis://:${MASK}@cache:6379`],
  ['HOOK', 'https://x.example/in?id=1&access_token=abc', `https://x.example/in?id=1&access_token=${MASK}`],
  ['CONN', 'Server=db;User Id=u;Password=pw;', `Server=db;User Id=u;Password=${MASK};`],
  ['JDBC', 'jdbc:mysql://db/x?password=pw', `jdbc:mysql://db/x?password=${MASK}`],
  ['CONFIG', '{"clientSecret": "a b"}', `{"clientSecret": ${MASK}}`],
  ['RPC', `https://rpc.example/v3/${'0123456789abcdef'.repeat(2)}`, `https://rpc.example/v3/${MASK}`],
  ['GRID_LICENSE', 'AAAA-BBBB-1234-CCCC', MASK],
  ['LICENSE', 'GPL-3.0-or-later', 'GPL-3.0-or-later'],
  ['PGPASSWORD', 'x', MASK],
  ['stripeKey', 'x', MASK],
  ['PAYMENTS', `sk_live_${'a'.repeat(20)}`, MASK],
  ['SOMETHING', 'q8Zr2LmX0vTb7KpW4nYc1HdF', MASK],
  ['SOMETHING', '9f86d081884c7d659a2feaa0c55ad015', MASK],
  ['TOKEN_TTL', '3600', '3600'],
  ['KEYBOARD', 'de', 'de'],
  ['AUTHOR', 'ann@example.com', 'ann@example.com'],
  ['API_URL', 'https://api.example.com:8443/v2/users/@ann', 'https://api.example.com:8443/v2/users/@ann'],
  ['BUCKET', 'acme-production-uploads-eu-west-1', 'acme-production-uploads-eu-west-1'],
])('shows %s=%s as %s', (key, value, shown) => {
  expect(masked(key, value)).toBe(shown);
});

const pairs = (text) => text.split(/\s+/).map((pair) => pair.split('='));

it('shows the settings that stand near secrets', () => {
  const settings =
    pairs(`MAX_TOKENS=4096 OPENAI_MAX_OUTPUT_TOKENS=128000 COOKIE_SECURE=true COOKIE_SAMESITE=lax
    COOKIE_MAX_AGE=86400000 JWT_ACCESS_EXPIRATION_MINUTES=30 JWT_REFRESH=7d JWT_ALG=HS256 AUTH_STRATEGY=ldap
    AUTH_TRUST_HOST=1 REDIS_PASSWORD=null ALLOW_EMPTY_PASSWORD=yes USE_API_KEY=1 PASSWORD_MIN=8 TOKENIZER=bert
    SORT_KEY=createdAt GOOGLE_APPLICATION_CREDENTIALS=./keys/app.json PRIVATE_SUBNETS=a,b RSA_KEY_BITS=4096
    GIT_SHA=9f86d081884c7d659a2feaa0c55ad015a3bf4f1b AUTH_CALLBACK=https://shop.example/back WEBHOOK_RETRIES=3`);

  expect(settings.filter(([key, value]) => masked(key, value) !== value)).toEqual([]);
});

it('masks a secret however plain it looks', () => {
  const secrets =
    pairs(`DB_PASSWORD=123456 MAX_PASSWORD=4096 PIN=1234 API_TOKEN=4096 API_TOKENS=a,b PASSWORD_ADMIN=1234
    SECRET_KEY_BASE=dev COOKIE_SECRET=lax AUTH_CODE=123456 BASIC_AUTH=ann:pw BASIC_AUTH_USERS=ann:pw JWT_SIGNING=word
    API_KEY_MAPS=abc MASTERKEY=abc WIFI_PSK=word MNEMONIC=word SMTP_PASS=word DB_PASSWORD_USER=word VAULT_SECRET_ID=a
    SLACK_WEBHOOK_URL=https://chat.example/a AUTH_COOKIE_VALUE=word REDIS_AUTH=1234 DB_PASSWORD_2=12`);

  expect(secrets.filter(([key, value]) => masked(key, value) !== MASK)).toEqual([]);
});

const SECRETS = [
  '# Database',
  'PORT=3000 # where it listens',
  'DB=postgres://u:hunter2@db/x',
  '# DB=postgres://u:hunter3@old/x',
  '# OLD_TOKEN=hunter4',
  'API_TOKEN=hunter5#hunter6',
  'ECHO=say hunter2',
  'CUT=mysql://u:hunter7#x@db/y',
  'hunter8 alone',
  '# password: hunter9',
  'PEM=-----BEGIN CERTIFICATE-----',
  'hunter10==',
  '-----END CERTIFICATE-----',
].join('\n');

it('keeps every secret out of a template, comments included', async () => {
  await folder.write('.env', SECRETS);
  const kept = await call('generate-env-template', { sourceFilePath: '.env', preserveDefaults: true });
  await call('generate-env-template', { sourceFilePath: '.env', outputFilePath: '.env.example' });
  const blank = await readFile(join(folder.path, '.env.example'), 'utf8');

  expect(kept.template + blank).not.toContain('hunter');
  expect(kept.template).toContain(`# Database\nPORT=3000 # where it listens\nDB=postgres://u:${MASK}@db/x\n`);
  expect(parse(blank)).toEqual({ PORT: '', DB: '', API_TOKEN: '', ECHO: '', CUT: '', PEM: '' });
  expect(
    await refusal('generate-env-template', { sourceFilePath: '.env', outputFilePath: '.env.example' }),
  ).toContain('exists');
  expect(
    await refusal('generate-env-template', {
      sourceFilePath: '.env',
      outputFilePath: '.env',
      overwrite: true,
    }),
  ).toContain('source itself');
});

it('names the mistakes in a file without quoting it', async () => {
  await folder.write('.env', SECRETS);
  const { problems, variables } = await call('get-env-vars', { filePath: '.env' });

  expect(problems.map(({ line }) => line)).toEqual([6, 8, 9, 11]);
  expect(JSON.stringify([problems, variables.filter(({ key }) => key !== 'ECHO')])).not.toContain('hunter');
});

it('shows secrets only to an admin, and only if the config allows it', async () => {
  const args = { filePath: '.env', showSecrets: true, filter: 'db' };
  await open.folder.write('.env', SECRETS);
  await open.call('add-person', { userId: 'ann' });
  const ann = await open.as('ann');

  expect(await refusal('get-env-vars', args)).toContain('allowShowSecrets');
  expect(await ann.refusal('get-env-vars', args)).toContain('admin');
  expect(
    await ann.refusal('generate-env-template', { sourceFilePath: '.env', outputFilePath: 'x' }),
  ).toContain('admin');
  expect((await open.call('get-env-vars', args)).variables).toMatchObject([
    { value: 'postgres://u:hunter2@db/x' },
  ]);
});

it('lists, compares and validates files', async () => {
  await folder.write('app/.gitignore', '.env*');
  await folder.write('app/.env', 'A=1\nB=\nSECRET=one\nJWT_KEY=same\nEXTRA=1');
  await folder.write('app/deploy/prod.env', 'A="1"\nB=2\nSECRET=two\nJWT_KEY=same\nC=3');

  const { environments } = await call('list-environments', { directory: 'app', recursive: true });
  expect(environments).toMatchObject([
    { filePath: 'app/.env', variableCount: 5 },
    { filePath: 'app/deploy/prod.env' },
  ]);
  expect((await call('list-environments', { directory: 'app' })).total).toBe(1);
  expect(
    await call('compare-environments', { filePathA: 'app/.env', filePathB: 'app/deploy/prod.env' }),
  ).toMatchObject({
    onlyInA: ['EXTRA'],
    onlyInB: ['C'],
    different: [
      { key: 'B', valueB: '2' },
      { key: 'SECRET', valueA: MASK, valueB: MASK },
    ],
    sharedSecrets: ['JWT_KEY'],
  });

  const validate = (templateFilePath, strict) =>
    call('validate-env', { envFilePath: 'app/.env', templateFilePath, strict });
  await folder.write('app/.env.example', 'A=\nB=');
  expect(await validate('app/deploy/prod.env', false)).toMatchObject({
    valid: false,
    missing: ['C'],
    empty: ['B'],
  });
  expect([
    (await validate('app/.env.example', false)).valid,
    (await validate('app/.env.example', true)).valid,
  ]).toEqual([true, false]);
});
