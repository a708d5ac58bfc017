import { z } from 'zod';
import { textParam } from '../../ui/search-params.ts';

/** As a `datetime-local` field has it, in the browser's zone. */
const localTime = z.iso.datetime({ local: true }).optional().catch(undefined);

export const tracesSearch = z.object({
  server: textParam,
  tool: textParam,
  person: textParam,
  agent: textParam,
  outcome: z.enum(['published', 'ok', 'failed']).optional().catch(undefined),
  since: localTime,
  until: localTime,
});
export type TracesSearch = z.infer<typeof tracesSearch>;
