import type { Faker } from '@faker-js/faker';
import { GENERATORS } from './generators.ts';

const FAILURES = [
  'The connection timed out.',
  'The request was refused.',
  'A required field is missing.',
  'The file could not be found.',
  'The limit was reached.',
];

const REMARKS = [
  'Thanks, this is just what we needed.',
  'Could you say more about the second point?',
  'We will look at this again on {{date.weekday}}.',
  'Agreed with {{person.firstName}} on the phone.',
  'This has been much better since {{date.month}}.',
  '{{person.firstName}} will send the details by {{date.weekday}}.',
  'The team in {{location.city}} has asked for the same.',
];

const PLOTS = [
  '{{person.firstName}} returns to {{location.city}} to settle an old debt.',
  'Two strangers cross {{location.country}} in search of {{person.fullName}}.',
  'After one {{date.weekday}} in {{date.month}}, nothing is the same for the {{person.lastName}} family.',
  '{{person.firstName}} has three days to reach {{location.city}} and tell the truth.',
];

/** A sentence that suits what it is about, which its column and its table tell. Both are in snake case. */
export function proseFor(faker: Faker, column: string, table: string): string {
  if (/error|failure/.test(column)) return faker.helpers.arrayElement(FAILURES);
  const describes = /description|summary|synopsis/.test(column);
  if (describes && /(?:film|movie|book|show|episode)s?$/.test(table)) return faker.helpers.fake(PLOTS);
  if (describes && /^$|(?:product|item|variant|article|listing)s?$/.test(table))
    return GENERATORS.sentence(faker);
  return describes ? `${faker.company.catchPhrase()}.` : faker.helpers.fake(REMARKS);
}
