import { PRIORITIES } from './marks.tsx';
import type { TaskCard } from './types.ts';

export const bytewise = (a: string, b: string) => Number(a > b) - Number(a < b);

/** Tasks of one priority and story form a band, within which their rank decides. */
export const bandOf = ({ priority, storyRank }: Pick<TaskCard, 'priority' | 'storyRank'>) =>
  `${PRIORITIES.indexOf(priority)}${storyRank ?? '~'}`;

/** As claim-task takes them. */
export function inWorkOrder<Card extends TaskCard>(tasks: readonly Card[]): Card[] {
  return tasks.toSorted((a, b) => bytewise(bandOf(a), bandOf(b)) || bytewise(a.rank, b.rank));
}
