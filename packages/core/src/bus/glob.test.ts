import { expect, it } from 'vitest';
import { globMatcher } from './glob.ts';

const NAMES = ['scrum:task-created', 'scrum:sprint-completed', 'time:entry-logged', 'retro:completed'];

it.each([
  ['*', [0, 1, 2, 3]],
  ['**', [0, 1, 2, 3]],
  ['SCRUM:*', [0, 1]],
  ['scrum', []],
  ['retro:completed', [3]],
  ['*:*-completed', [1]],
  ['{time,retro}:*', [2, 3]],
  ['{scrum,time}:*-{created,logged}', [0, 2]],
  ['{scrum:{task,story}-*,time:*}', [0, 2]],
  ['*:{,sprint-}completed', [1, 3]],
  ['?????:*', [0, 1, 3]],
  ['[r-s]*', [0, 1, 3]],
  ['[!s]*', [2, 3]],
  ['@(time|retro):*', [2, 3]],
  ['!scrum:*', [2, 3]],
  ['{scrum:*', []],
  ['x*', []],
  // A matcher that backtracks would never finish these.
  [`${'{?,?}'.repeat(39)}!`, []],
  [`${'{*,*}'.repeat(39)}!`, []],
  [`${'*?'.repeat(15)}${'*'.repeat(150)}d`, [0, 1, 2]],
])('matches %s', (glob, matching) => {
  expect(NAMES.filter(globMatcher(glob))).toEqual(matching.map((index) => NAMES[index]));
});
