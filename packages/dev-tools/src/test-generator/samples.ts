import RandExp from 'randexp';
import { copyOf, literalOf, Written } from './literals.ts';
import { unknowable } from './reasoning/values.ts';

/** Values to try, the most ordinary first. */
export type Samples = unknown[];

const TEXTS: [name: RegExp, ...texts: string[]][] = [
  [/e-?mail/i, 'ada@example.com'],
  [/url|uri|href|link|origin/i, 'https://example.com/docs/intro?page=2#top'],
  [/path|file|dir|route/i, '/docs/guide/intro.md', 'docs/'],
  [/version|range|^v\d?$/i, '1.2.3', '2.0.0-rc.1'],
  [/date|time|iso|(?<=[a-z])At$/i, '2026-03-02T09:00:00Z', '2026-03-02'],
  [/colou?r|hex/i, '#3366cc'],
  [/json/i, '{"a":1}'],
  [/^ip|addr/i, '192.0.2.1'],
  [/currency/i, 'EUR'],
  [/query|search|cookie|header/i, 'a=1&b=two'],
  [/(?:^id|Id|key)$/, 'a1'],
];
export const OTHER_TEXTS = ['', ' ', 'fooBar_baz-42', '42'];

export function textsFor(name: string): string[] {
  const [, ...texts] = TEXTS.find(([pattern]) => pattern.test(name.split('.').at(-1) ?? '')) ?? [];
  return [...texts, 'Hello World'];
}

/** The same text each time. None if the pattern is beyond the generator. */
export function textMatching(pattern: RegExp): string[] {
  try {
    const generator = new RandExp(pattern.source.replaceAll(/\(\?<\w+>/g, '('));
    generator.max = 2;
    generator.randInt = (min, max) => Math.min(min + 1, max);
    const text = generator.gen();
    return text.length <= 60 ? [text] : [];
  } catch {
    return [];
  }
}

/** Lists with a value from each of `samples`: the ordinary one, then those that differ in one place, in two… */
export function combinations(samples: Samples[], most: number): unknown[][] {
  if (samples.some(({ length }) => length === 0)) return [];
  const found = [{ values: samples.map(([ordinary]) => ordinary), from: 0 }];
  for (const { values, from } of found) {
    for (const [place, choices] of samples.entries()) {
      if (place < from || found.length >= most) continue;
      for (const choice of choices.slice(1))
        found.push({ values: values.with(place, choice), from: place + 1 });
    }
  }
  return found.map(({ values }) => values);
}

export const DATES = ['2026-03-02T09:00:00.000Z', '2025-12-31T23:59:59.000Z'].map(
  (time) => new Written(`new Date('${time}')`, () => new Date(time)),
);

export const BUILT_IN: Record<string, Samples> = {
  Date: DATES,
  RegExp: [new Written('/o/', () => /o/)],
  Error: [new Written("new Error('Failed')", () => new Error('Failed'))],
  URL: [new Written("new URL('https://example.com/a?b=1')", () => new URL('https://example.com/a?b=1'))],
  URLSearchParams: [new Written("new URLSearchParams('a=1')", () => new URLSearchParams('a=1'))],
};

export const IDENTITY = new Written('(value) => value', () => (value: unknown) => value);

export function giving(result: unknown): Written {
  const code = literalOf(result);
  return new Written(`() => ${code.startsWith('{') ? `(${code})` : code}`, () => () => copyOf(result));
}

export function setOf(items: unknown[]): Written {
  return new Written(`new Set(${literalOf(items)})`, () => new Set(items.map(copyOf)));
}

export function mapOf(key: unknown, value: unknown): Written {
  return new Written(`new Map(${literalOf([[key, value]])})`, () => new Map([[copyOf(key), copyOf(value)]]));
}

/** A value that stands in for a type that it does not have in full. */
export function passedOffAs(sample: unknown): Written {
  const code = literalOf(sample);
  return new Written(`${sample instanceof Written ? `(${code})` : code} as never`, () => copyOf(sample));
}

/** An argument that cannot be made. It serves for the branches that leave it alone. */
export function untouched(name: string): Written {
  const refuse = () => unknowable(`needs a real ${name}`);
  return new Written(
    '{} as never',
    () => new Proxy({}, { get: refuse, has: refuse, ownKeys: refuse, getOwnPropertyDescriptor: refuse }),
  );
}
