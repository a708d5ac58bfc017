import type { Mention } from '@tutti/events';

const MOST_MENTIONS = 50;

/** TASK-12, SHOP-2 or EXT-TASK-2 in any letter case, also between the parts of a branch's name, and an issue's #12. */
const NAME = /(?<![a-z\d])(?:ext-task|[a-z][a-z\d]{0,19})-\d{1,9}(?![a-z\d]|\.\d)|(?<![\w/&])#\d{1,9}\b/gi;

/** The words before a name, or before the list that it is in. */
const leading = (words: string) =>
  new RegExp(String.raw`\b(?:${words}):?\s+(?:(?:[a-z\d]+-|#)\d+(?:,? and |, ?))*$`, 'i');
const REFERS = leading('part of|refs?|see|related to|towards');
const CLOSES = leading('close[sd]?|fix(?:e[sd])?|resolve[sd]?');

function mentionsIn(text: string, delivers: (lead: string) => boolean): Mention[] {
  return Array.from(text.matchAll(NAME), ({ 0: name, index }) => ({
    name: name.toUpperCase(),
    delivers: delivers(text.slice(Math.max(0, index - 200), index)),
  }));
}

/** A title delivers the tasks that it names, unless it says otherwise. The text below must say that it does. */
export function mentionsInMessage(title: string, below: string): Mention[] {
  const all = [
    ...mentionsIn(title, (lead) => !REFERS.test(lead)),
    ...mentionsIn(below, (lead) => CLOSES.test(lead)),
  ];
  return isRevert(title) ? referring(all) : all;
}

export function mentionsInCommit({ message }: { message: string }): Mention[] {
  const [title = '', ...below] = message.split('\n');
  // Git's own words name the branch that was merged, and a branch may well merge another's.
  return /^Merge (remote-tracking )?branch .* into /.test(title)
    ? []
    : mentionsInMessage(title, below.join('\n'));
}

export const mentionsInBranch = (branch: string) => mentionsIn(branch, () => true);

/** Its title has the last word on a task, and its description counts only where it closes one. */
export function mentionsInPullRequest(
  { title, body, branch }: { title: string; body: string; branch: string },
  inCommits: readonly Mention[],
): Mention[] {
  const inTitle = mentionsInMessage(title, '');
  const closed = mentionsInMessage('', body).filter(({ delivers }) => delivers);
  const others = [...closed, ...mentionsInBranch(branch), ...inCommits];
  const all = [...inTitle, ...others.filter(({ name }) => !inTitle.some((titled) => titled.name === name))];
  return eachOnce(isRevert(title) ? referring(all) : all);
}

export function eachOnce(mentions: readonly Mention[]): Mention[] {
  const byName = new Map<string, boolean>();
  for (const { name, delivers } of mentions) byName.set(name, delivers || !!byName.get(name));
  return [...byName].slice(0, MOST_MENTIONS).map(([name, delivers]) => ({ name, delivers }));
}

const isRevert = (title: string) => /^revert(?: "|:)/i.test(title);
const referring = (mentions: readonly Mention[]) => mentions.map(({ name }) => ({ name, delivers: false }));
