import { expect, it } from 'vitest';
import { unreadIn } from './unread.ts';

it('gives an example of a value that is nested deeper than the stack goes', () => {
  const deep = JSON.parse(`${'['.repeat(100_000)}${']'.repeat(100_000)}`);

  const [{ column, examples }] = unreadIn([{ deep }], []);

  expect([column, examples[0].slice(0, 4)]).toEqual(['deep', '[[[[']);
});
