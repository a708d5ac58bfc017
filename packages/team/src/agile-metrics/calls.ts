import { callTo } from '@tutti/core';
import type * as board from '../scrum-board/tools/board.ts';
import type * as time from '../time-tracking/tools/timesheet.ts';

export const getSprint = callTo<typeof board.getSprint>('scrum-board', 'get-sprint');
export const getTimesheet = callTo<typeof time.getTimesheet>('time-tracking', 'get-timesheet');
