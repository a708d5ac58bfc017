import { Ajv2020 } from 'ajv/dist/2020.js';
import addFormats from 'ajv-formats';
import { expect, it } from 'vitest';
import { inFolder } from '../shared/test/in-folder.ts';
import { dataMockGenerator } from './index.ts';

const { call, refusal } = await inFolder([dataMockGenerator]);
const object = (properties, rest = {}) => ({
  type: 'object',
  properties,
  required: Object.keys(properties),
  ...rest,
});

it.each([
  object({
    age: { type: 'integer', minimum: 18, maximum: 20 },
    role: { enum: ['a', null] },
    home: object({ city: { type: 'string' } }),
  }),
  object(
    Object.fromEntries(
      ['email', 'uuid', 'date', 'date-time', 'time', 'uri', 'ipv6', 'hostname'].map((format) => [
        format,
        { type: 'string', format },
      ]),
    ),
  ),
  object({
    a: { type: 'number', exclusiveMinimum: 0, exclusiveMaximum: 0.001 },
    b: { type: 'integer', multipleOf: 7, maximum: -100 },
    c: { multipleOf: 0.01, minimum: 5e6 },
  }),
  object({
    sku: { pattern: '^[A-Z]{3}-\\d{4}$' },
    long: { minLength: 300, maxLength: 301 },
    password: { pattern: '^(?=.*\\d)(?=.*[A-Z]).{8,}$' },
    name: { pattern: '^\\p{Lu}[\\p{L} ]+$', maxLength: 4 },
  }),
  { type: 'array', items: { enum: [1, 2, 3] }, uniqueItems: true, minItems: 3 },
  { type: 'array', prefixItems: [{ const: 0 }, { type: 'boolean' }], items: false },
  { type: 'array', items: { type: 'integer' }, contains: { minimum: 5_000 } },
  {
    $defs: {
      node: object({ id: { type: 'integer' }, children: { type: 'array', items: { $ref: '#/$defs/node' } } }),
    },
    $ref: '#/$defs/node',
  },
  {
    allOf: [
      object({ n: { type: 'number', minimum: 5 } }),
      object({ n: { type: 'integer', maximum: 6 }, m: { not: { type: 'null' } } }),
    ],
  },
  { properties: { a: {}, b: {} }, oneOf: [{ required: ['a'] }, { required: ['b'] }] },
  JSON.parse(
    '{"properties":{"kind":{"enum":["a","b"]}},"if":{"properties":{"kind":{"const":"a"}}},"then":{"required":["x"]},"else":{"required":["y"]}}',
  ),
  {
    type: 'object',
    patternProperties: { '^x-[a-z]+$': { type: 'integer' } },
    additionalProperties: false,
    minProperties: 3,
  },
])('makes values that are valid under schema %#', async (jsonSchema) => {
  const { rows } = await call('generate-json', { jsonSchema, count: 40, seed: 1 });
  const validate = addFormats(new Ajv2020({ strict: false })).compile(jsonSchema);

  expect(rows.filter((row) => validate(row))).toHaveLength(40);
  expect(new Set(rows.map((row) => JSON.stringify(row))).size).toBeGreaterThan(1);
});

it('says why a schema cannot be met or used', async () => {
  expect(
    await refusal('generate-json', {
      jsonSchema: object({ n: { type: 'integer', minimum: 5, maximum: 4 } }),
    }),
  ).toContain('/n must be');
  expect(await refusal('generate-json', { jsonSchema: { type: 'text' } })).toContain('schema is invalid');
  expect(await refusal('generate-json', { jsonSchema: { $ref: 'other.json' } })).toContain("can't resolve");
});

it('gives the same rows for the same seed, from every generator', async () => {
  const { generators } = await call('list-generators');
  const schema = generators.map(({ name }) => ({ field: name, type: name }));
  const { rows, seed } = await call('generate-mock-data', { schema, count: 3 });

  expect((await call('generate-mock-data', { schema, count: 3, seed })).rows).toEqual(rows);
  expect(rows[2]).toMatchObject({ sequence: 3, email: expect.stringMatching(/@example\./) });
  expect(rows[0].uuid).not.toBe(rows[1].uuid);
});

it('heeds bounds and uniqueness, and names what it cannot do', async () => {
  const schema = [{ name: 'n', type: 'integer', min: 1, max: 5, unique: true }];
  const { rows } = await call('generate-mock-data', { schema, count: 5 });

  expect(rows.map(({ n }) => n).toSorted((a, b) => a - b)).toEqual([1, 2, 3, 4, 5]);
  expect(await refusal('generate-mock-data', { schema, count: 6 })).toContain('only about 5');
  expect(await refusal('generate-mock-data', { schema: { a: 'emial' } })).toContain('Did you mean email?');
  expect((await call('generate-mock-data', { dbPath: 'shop.db', tableName: 'users' })).degraded[0]).toContain(
    'db-schema-explorer is off',
  );
});

it('writes CSV in which text stays text and a number a number', async () => {
  const columns = [
    { name: 'a;b', values: ['say "hi"\n'] },
    { name: 'f', values: ['=1+1'] },
    { name: 'n', values: [-12.5] },
    { name: 't', values: [false] },
  ];

  expect((await call('generate-csv', { columns, count: 1, delimiter: ';' })).csv).toBe(
    '"a;b";f;n;t\n"say ""hi""\n";\'=1+1;-12.5;false\n',
  );
});
