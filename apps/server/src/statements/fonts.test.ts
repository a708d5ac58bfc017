import { basename } from 'node:path';
import { expect, it } from 'vitest';
import { runsOf } from './fonts.ts';

const runs = (text: string) =>
  runsOf(text, 'bold').map(({ run, font }) => [run, basename(font).replace(/[-_].*/, '')]);

it('gives each script a font that has it', () => {
  expect(runs('Żółć 東京タワー서울ไทยहिन्दी')).toEqual([
    ['Żółć ', 'DejaVuSans'],
    ['東京タワー', 'NotoSansHans'],
    ['서울', 'NotoSansKR'],
    ['ไทย', 'NotoSansThai'],
    ['हिन्दी', 'NotoSansDevanagari'],
  ]);
});

it('puts the number of a Hebrew address to its left', () => {
  expect(runs('רחוב הרצל 12, חיפה').map(([run]) => run)).toEqual(['חיפה', ' ,12 ', 'רחוב הרצל']);
});
