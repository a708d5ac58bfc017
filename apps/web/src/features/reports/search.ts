import { z } from 'zod';
import { textParam } from '../../ui/search-params.ts';

/** `get-report`'s arguments. */
export const reportsSearch = z.object({
  period: textParam,
  startDate: textParam,
  endDate: textParam,
  groupBy: textParam,
  thenBy: textParam,
  measure: textParam,
  client: textParam,
  projectName: textParam,
  userId: textParam,
});
