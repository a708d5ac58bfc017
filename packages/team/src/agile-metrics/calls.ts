import { defineCall } from '@tutti/core';
import { z } from 'zod';

export const getSprint = defineCall({
  server: 'scrum-board',
  tool: 'get-sprint',
  result: z.object({
    sprint: z.object({
      id: z.string(),
      name: z.string(),
      status: z.string(),
      committedPoints: z.number(),
      completedPoints: z.number(),
      totalPoints: z.number(),
    }),
  }),
});

export const getTimesheet = defineCall({
  server: 'time-tracking',
  tool: 'get-timesheet',
  result: z.object({ totalMinutes: z.number(), agentMinutes: z.number(), entryCount: z.number() }),
});
