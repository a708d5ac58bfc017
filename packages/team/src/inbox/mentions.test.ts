import { expect, it } from 'vitest';
import { mentionedIn } from './mentions.ts';

const EVERYONE = ['ada', 'ada.king', 'bo', 'Zoë', 'Jo Doe', 'claude-code'].map((handle) => ({ handle }));

it.each([
  ['@ada, can you look? (cc @BO)', ['ada', 'bo']],
  ['Thanks @ada. And @ada again', ['ada']],
  ['@ada.king and @claude-code: go', ['ada.king', 'claude-code']],
  ["**@ada**/@bo's idea, _@zoë_", ['ada', 'bo', 'Zoë']],
  ['Ask @jo doe', ['Jo Doe']],
  ['mail bo@ada or bo@ada.com', []],
  ['@adam @ada-two @ada/package @bo.example.com @claude', []],
  ['https://social.example/@ada and \\@bo', []],
  ['`@ada` and ``a ` @ada`` but @bo', ['bo']],
  ['```ts\r\n@ada\r\n```\r\n@bo', ['bo']],
  ['@bo\n~~~\n@ada, in a block that never ends', ['bo']],
  ['```@ada``` then @bo', ['bo']],
  ['A stray ` here.\n\n@ada, and one ` there', ['ada']],
])('finds in %j the handles %j', (text, handles) => {
  expect(mentionedIn(text, EVERYONE).map(({ handle }) => handle)).toEqual(handles);
});
