import { z } from 'zod';
import { textParam } from '../../ui/search-params.ts';

/** The filters and the selection, which the board, the backlog, the list and the epics share. */
export const workSearch = z.object({
  q: textParam,
  assignee: textParam,
  label: textParam,
  inEpic: textParam,
  task: textParam,
  story: textParam,
  epic: textParam,
  finished: z.boolean().optional().catch(undefined),
});

export const boardSearch = workSearch.extend({
  sprint: textParam,
  lanes: z.enum(['story', 'person']).optional().catch(undefined),
});

export type BoardSearch = z.infer<typeof boardSearch>;

export const listSearch = workSearch.extend({
  group: z
    .enum(['status', 'assignee', 'priority', 'sprint', 'story', 'epic', 'none'])
    .optional()
    .catch(undefined),
  sort: z
    .enum(['priority', 'id', 'status', 'title', 'due', 'estimate', 'assignee'])
    .optional()
    .catch(undefined),
  reverse: z.boolean().optional().catch(undefined),
  picked: textParam,
});

export type ListSearch = z.infer<typeof listSearch>;
