import { expect, it } from 'vitest';
import { completed, fieldOf, readArguments, readNumber } from './fields.ts';

const object = (properties, required = [], rest = {}) => ({ type: 'object', properties, required, ...rest });

it.each([
  [
    { anyOf: [{ type: 'string' }, { type: 'null' }], default: null },
    { kind: 'text', nullable: true },
  ],
  [{ type: ['integer', 'null'] }, { kind: 'number', nullable: true }],
  [{ anyOf: [{ type: 'string' }, { type: 'integer' }] }, { kind: 'text', nullable: false }],
  [{ oneOf: [{ const: 1 }, { const: 'a' }] }, { kind: 'choice', options: [1, 'a'] }],
  [
    { allOf: [{ $ref: '#/definitions/a~1b' }], definitions: { 'a/b': { type: 'boolean' } } },
    { kind: 'choice' },
  ],
  [{ anyOf: [object({ a: {} }), object({ b: {} })] }, { kind: 'json' }],
  [{ anyOf: [{ type: 'array', items: {} }, { type: 'string' }] }, { kind: 'list' }],
  [{ $ref: '#' }, { kind: 'json' }],
  [true, { kind: 'json' }],
])('reads %j as %j', (schema, field) => {
  expect(fieldOf(schema)).toMatchObject(field);
});

it('sends required fields that were left empty, and no optional ones or defaults', () => {
  const text = { type: 'string' };
  const list = { type: 'array', items: object({ name: text, note: text }, ['name']) };
  const schema = object(
    { title: text, limit: { type: 'integer', default: 5 }, tags: list, steps: list, rows: list },
    ['title', 'steps'],
  );
  expect(completed(fieldOf(schema), { limit: undefined, rows: [undefined], stray: 1 })).toStrictEqual({
    title: '',
    steps: [],
    rows: [{ name: '' }],
    stray: 1,
  });
});

it('follows a schema that refers to itself only as far as the value goes', () => {
  const tree = fieldOf(object({ name: { type: 'string' }, child: { $ref: '#' } }, ['name']));
  expect(completed(tree, { child: {} })).toEqual({ name: '', child: { name: '' } });
});

it.each([
  ['5', 5],
  ['-74.01', -74.01],
  ['', undefined],
  ['1,5', '1,5'],
  ['0x10', '0x10'],
  ['1e999', '1e999'],
])('sends the typed number %j as %j', (typed, sent) => {
  expect(readNumber(typed)).toBe(sent);
});

it.each(['{"a": 1,}', '[1]', 'null'])('refuses %s as arguments', (text) => {
  expect(readArguments(text)).toEqual({ error: expect.stringContaining('JSON') });
});
