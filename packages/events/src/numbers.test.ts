import { expect, it } from 'vitest';
import { exactJson, markNumbers, NUMBER_MARK, withDoubles } from './numbers.ts';

it.each([
  '{"id":1234567890123456789,"ids":[-9007199254740993,7,100000000000000000000000]}',
  '{"pi":3.14159265358979323846264338,"huge":1e400,"tiny":-1.5E-400,"third":0.3333333333333333}',
  String.raw`{"text":"a:1234567890123456789 \" \\","é":[[1234567890123456789]]}`,
])('writes %s as it was read', (json) => {
  expect(exactJson(JSON.parse(markNumbers(json, 'all')))).toBe(json);
});

it('leaves the numbers that the protocol reads as numbers', () => {
  const long = '0.33333333333333331';
  const message = `[{"params":{"arguments":{"a":{"b":${long}},"c":${long}},"progress":${long}},"id":${long}}]`;

  expect(JSON.parse(markNumbers(message, 'message'))).toEqual([
    {
      params: { arguments: { a: { b: NUMBER_MARK + long }, c: NUMBER_MARK + long }, progress: 1 / 3 },
      id: 1 / 3,
    },
  ]);
});

it('gives a built-in tool doubles', () => {
  expect(withDoubles(JSON.parse(markNumbers('{"a":[0.10000000000000001]}', 'all')))).toEqual({ a: [0.1] });
});

it('leaves text that merely holds the mark', () => {
  const texts = { [`${NUMBER_MARK}1`]: `a:"${NUMBER_MARK}1`, a: 0, [`${NUMBER_MARK}2`]: `${NUMBER_MARK}1 a` };

  expect(JSON.parse(exactJson(texts))).toEqual(texts);
});
