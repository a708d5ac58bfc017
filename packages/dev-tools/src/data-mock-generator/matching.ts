import type { Faker } from '@faker-js/faker';
import RandExp from 'randexp';

/** A text for a regular expression, drawn from the same seed as all else. Lookarounds are not heeded. */
export function textMatching(faker: Faker, pattern: string, mostRepeats = 8): string {
  const plain = pattern.replaceAll(/\\p\{(\w+)\}/g, (_whole, kind: string, at: number) => {
    const range = { Lu: 'A-Z', N: '0-9', Nd: '0-9' }[kind] ?? 'a-z';
    return /\[[^\]]*$/.test(pattern.slice(0, at)) ? range : `[${range}]`;
  });
  const generator = new RandExp(plain.replaceAll(/\(\?<\w+>/g, '('));
  generator.max = mostRepeats;
  generator.randInt = (min, max) => faker.number.int({ min, max });
  return generator.gen();
}
