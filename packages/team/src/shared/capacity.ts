import { Day } from '@tutti/core';
import { WorkingWeek } from '@tutti/events';
import { z } from 'zod';

// What get-capacity and get-portfolio have in common.

export const capacityPeriod = {
  startDate: Day.optional().describe("The first day of people's hours. By default this week's Monday."),
  endDate: Day.optional().describe('The last. By default six days later.'),
};

export const Capacity = z.object({
  startDate: z.string(),
  endDate: z.string(),
  capacityHours: z.number(),
  people: z.array(
    WorkingWeek.omit({ from: true }).extend({
      userId: z.string(),
      name: z.string(),
      capacityHours: z.number().describe('In these days, less the days off.'),
      loggedHours: z.number().describe("In the caller's projects, without their agents' time."),
      billableHours: z.number(),
      daysOff: z.array(z.string()).describe('Those that fall on working days.'),
    }),
  ),
});
