import { counted, listed } from '@tutti/core';
import { type Action, isOpen } from './actions.ts';
import type { Tone } from './formats.ts';
import type { Tables } from './migrations.ts';
import type { Theme } from './themes.ts';

export interface Suggestion {
  tone: Tone;
  source: 'sprint' | 'build' | 'blocked' | 'reopened' | 'actions' | 'theme';
  content: string;
}

export interface Facts {
  sprint: Tables['retro_sprints'] | undefined;
  setbacks: readonly Tables['retro_setbacks'][];
  failedBuilds: readonly string[];
  earlierActions: readonly Action[];
  themes: readonly Theme[];
}

/** What is worth a card, from what the suite saw happen. Nothing here is generic advice. */
export function suggest({ sprint, setbacks, failedBuilds, earlierActions, themes }: Facts): Suggestion[] {
  return [
    ...fromPoints(sprint),
    ...failedBuilds.map((content) => problem('build', content)),
    ...fromSetbacks(setbacks, 'blocked', 'Blocked along the way'),
    ...fromSetbacks(setbacks, 'reopened', 'Reopened after being done'),
    ...fromActions(earlierActions),
    ...themes.map(({ theme, retroIds }) =>
      problem('theme', `"${theme}" has come up in ${retroIds.length} retros.`),
    ),
  ];
}

function fromPoints(sprint: Facts['sprint']): Suggestion[] {
  const { totalPoints: total, completedPoints: done, committedPoints: committed } = sprint ?? {};
  if (sprint?.status !== 'closed' || !total || typeof done !== 'number') return [];
  const outcome: Suggestion =
    done < total
      ? problem('sprint', `We finished ${done} of ${counted(total, 'point')}.`)
      : { tone: 'praise', source: 'sprint', content: `We finished all ${counted(total, 'point')}.` };
  if (typeof committed !== 'number' || total <= committed) return [outcome];
  return [outcome, problem('sprint', `The scope grew from ${committed} to ${total} points after we began.`)];
}

function fromSetbacks(
  setbacks: Facts['setbacks'],
  source: 'blocked' | 'reopened',
  heading: string,
): Suggestion[] {
  const tasks = new Map(
    setbacks.filter(({ kind }) => kind === source).map(({ taskId, title }) => [taskId, title]),
  );
  const named = [...tasks].map(([id, title]) => (tasks.size > 3 ? id : `${title} (${id})`));
  return named.length > 0 ? [problem(source, `${heading}: ${listed(named)}.`)] : [];
}

function fromActions(actions: readonly Action[]): Suggestion[] {
  const open = actions
    .filter(isOpen)
    .map(({ description }) => problem('actions', `Still open from an earlier retro: ${description}`));
  if (open.length > 0 || !actions.some(({ status }) => status === 'done')) return open;
  return [{ tone: 'praise', source: 'actions', content: 'We saw our last actions through.' }];
}

const problem = (source: Suggestion['source'], content: string): Suggestion => ({
  tone: 'problem',
  source,
  content,
});
