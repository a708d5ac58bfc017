import type { Faker } from '@faker-js/faker';
import { snakeCase } from 'change-case';
import type { Value } from '../generators.ts';
import type { Row } from './checks.ts';

/** Words for the moments of a thing's life, from the earliest. Any other moment lies after the second. */
const STAGES = [
  /creat|insert|regist|join|signup/,
  /start|begin|from|open|order|issue|hire|check_?in/,
  /(?:^|_)(?:end|ends|ended|to|until)(?:_|$)|return|finish|clos|complet|deliver|resolv|due|expir|check_?out/,
  /updat|modif|chang|delet/,
];

/** Makes a row tell one story: a person's address has their name in it, and nothing ends before it begins. */
export function harmonise(faker: Faker, row: Row, set: (column: string, value: Value) => void): void {
  const columns = Object.keys(row).map((name) => ({ name, words: snakeCase(name), text: String(row[name]) }));
  const named = (pattern: RegExp) => columns.find(({ words }) => pattern.test(words));

  const whole = named(/^(?:full_?|display_?)?name$/);
  const [firstName = whole?.text.split(' ')[0], lastName = whole?.text.split(' ')[1]] = [
    named(/^(?:first|given)_?name$/)?.text,
    named(/^(?:last|family|sur)_?name$/)?.text,
  ];
  const person = { firstName, lastName };
  const title = named(/^title$/) ?? whole;
  for (const { name, words } of columns.filter((column) => typeof row[column.name] === 'string')) {
    if (firstName && /^e_?mail(?:_address)?$/.test(words))
      set(name, faker.internet.exampleEmail(person).toLowerCase());
    if (firstName && /^(?:user_?name|login)$/.test(words))
      set(name, faker.internet.username(person).toLowerCase());
    // States and postal codes are drawn from that country's.
    if (
      words.endsWith('country') &&
      columns.some((other) => other.words === words.replace(/country$/, 'state'))
    )
      set(name, String(row[name]).length > 3 ? 'United States' : 'USA'.slice(0, String(row[name]).length));
    if (title && words === 'slug') set(name, snakeCase(title.text).replaceAll('_', '-'));
  }

  const stageOf = (words: string) => STAGES.findIndex((stage) => stage.test(words)) + 1 || 2.5;
  const moments = columns
    .filter(({ words, text }) => /^\d{4}-\d\d-\d\d/.test(text) && !/birth|dob|born/.test(words))
    .toSorted((a, b) => stageOf(a.words) - stageOf(b.words));
  let time = Date.parse(moments[0]?.text.slice(0, 10) ?? '');
  for (const { name, text } of moments.slice(1)) {
    time += faker.number.int({ min: 1, max: 14 }) * 86_400_000;
    set(name, new Date(time).toISOString().slice(0, 10) + text.slice(10));
  }
}
