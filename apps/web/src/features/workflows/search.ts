import { z } from 'zod';
import { textParam } from '../../ui/search-params.ts';

export const workflowsSearch = z.object({
  /** A workflow's id, or `new`. */
  edit: textParam,
  /** The name of the recipe that a new one starts from. */
  recipe: textParam,
});
