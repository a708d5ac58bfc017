import { keyOf } from '@tutti/core';

const NOTHING = String.raw`none|no|nope|nothing|nil|n/?a|all (?:good|clear|fine)|not (?:blocked|really)|no (?:\w+ )?(?:blockers?|impediments?|issues?|problems?)`;
const FILLER =
  'at the moment|at present|at this (?:time|point)|atm|(?:for |right |just )?now|(?:for )?today|so far|currently|yet|here|really|thanks|to report|for me|(?:on|from) my (?:side|end)|that i know of|(?:is )?blocking(?: me)?|(?:is )?in (?:the|my) way';
const NO_BLOCKER = new RegExp(`^(?:currently |so far )?(?:(?:${NOTHING})(?: (?:${NOTHING}|${FILLER}))*)?$`);

const wordsOf = (line: string): string[] =>
  keyOf(line).match(/[\p{L}\p{M}\p{N}]+(?:[-/][\p{L}\p{N}]+)*/gu) ?? [];

/** "None at the moment" does, and "No access to staging" does not. */
export function saysNothing(line: string): boolean {
  return NO_BLOCKER.test(wordsOf(line).join(' '));
}

/** Whether one line is the other with words added. */
export function isRewording(a: string, b: string): boolean {
  const holdsAll = (long: string, short: string) =>
    wordsOf(short).every((word) => wordsOf(long).includes(word));
  return holdsAll(a, b) || holdsAll(b, a);
}

/** Whether a line names a task, or the branch of a failing build. */
export function speaksOf(
  line: string,
  { kind, id, text }: { kind: string; id: string; text: string },
): boolean {
  const name = kind === 'task' ? id : text.replace(/, at .*/s, '');
  return ` ${wordsOf(line).join(' ')} `.includes(` ${wordsOf(name).join(' ')} `);
}
