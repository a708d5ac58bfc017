import { z } from 'zod';
import { defineEvent } from '../define-event.ts';

const imported = (what: string) =>
  defineEvent(
    `A file of ${what} was imported. All that it brought lies in the same trace.`,
    {
      importId: z.string(),
      format: z.string(),
      fileName: z.string().nullable(),
      projectIds: z.array(z.string()),
      created: z.int().describe('How many rows were new.'),
      updated: z.int(),
      entries: z.int(),
      people: z
        .record(z.string(), z.string())
        .describe("The file's names that were matched by hand, and with whom."),
    },
    { role: 'admin' },
  );

export const importEvents = {
  'scrum:import-finished': imported('issues'),
  'time:import-finished': imported('time entries'),
  'economics:import-finished': imported('costs'),
};
