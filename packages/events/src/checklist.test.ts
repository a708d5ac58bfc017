import { expect, it } from 'vitest';
import { checklistIn, withTick, withTicksOf } from './checklist.ts';

it('finds items in any kind of list, with any line ending', () => {
  const text = '- [ ] Pay\r\n  * [X] Pay \r\n> 1. [x] Ship\r\n[ ] No list\r\n- [ ]\r\n';

  expect(checklistIn(text)).toMatchObject([
    { item: 'Pay', occurrence: 1, checked: false },
    { item: 'Pay', occurrence: 2, checked: true },
    { item: 'Ship', occurrence: 1, checked: true },
  ]);
  expect(withTick(text, { item: 'Pay', occurrence: 2, checked: false })).toBe(text.replace('[X]', '[ ]'));
  expect(withTick(text, { item: 'Pay', occurrence: 3, checked: true })).toBeUndefined();
});

it("carries a colleague's ticks into an edit, and nothing else", () => {
  const base = '- [ ] Pay\n- [ ] Ship';
  const theirs = '- [ ] Pay\n- [x] Ship';

  expect(withTicksOf('Soon\n- [ ] Ship', { base, theirs })).toBe('Soon\n- [x] Ship');
  expect(withTicksOf('- [ ] Pay', { base, theirs })).toBeUndefined();
  expect(withTicksOf(`${base}!`, { base, theirs: `${theirs}\nSoon` })).toBeUndefined();
});
