import { checkVersion, Day, dayOf, defineTool, ExpectedVersion, ProjectName, ToolError } from '@tutti/core';
import { z } from 'zod';
import { firstOpenDay } from '../../shared/lock.ts';
import type { Context } from '../context.ts';
import { ALL_TIME } from '../rates/rates.ts';
import { projectForAmount } from '../revisions.ts';
import * as rates from '../usage/dollar-rates.ts';

const DollarRate = z.object({
  projectId: z.string(),
  currency: z.string(),
  from: z.string().nullable().describe('Its first day; null for all time.'),
  perDollar: z.number().nullable(),
  version: z.int(),
});

export const setDollarRate = defineTool({
  name: 'set-dollar-rate',
  description:
    "Say what a US dollar is worth in a project's currency, so that agents' usage joins its budget. Without from, the first rate covers all time and a later one starts today, but never on a locked day. Usage that it covers is converted anew.",
  effect: 'changes',
  audience: 'dashboard',
  peopleOnly: true,
  role: 'admin',
  perProject: true,
  input: z.strictObject({
    perDollar: z
      .number()
      .min(0.000_001)
      .max(1_000_000)
      .nullable()
      .describe('Such as 0.92 for euros. Null removes the rate that starts on that day.'),
    from: Day.nullable().optional().describe('Its first day; null for all time.'),
    projectName: ProjectName.optional(),
    expectedVersion: ExpectedVersion,
  }),
  output: DollarRate,
  async run({ perDollar, from, projectName, expectedVersion }, ctx: Context) {
    return ctx.write(async (tx) => {
      const project = await projectForAmount(tx, projectName);
      const { id: projectId, name, currency, timeZone } = project;
      if (currency === 'USD') throw new ToolError('conflict', `${name} is in dollars, and needs no rate.`);
      const isFirst = (await rates.dollarRatesOf(tx.db, project)).length === 0;
      const usual = firstOpenDay(project, isFirst ? ALL_TIME : dayOf(tx.now, timeZone));
      const startsOn = from === undefined ? usual : (from ?? ALL_TIME);

      const old = await rates.dollarRateOn(tx.db, project, startsOn);
      if (perDollar === null && old.perDollar === null)
        throw new ToolError('not_found', 'from: no dollar rate starts then.', {
          advice: 'list-dollar-rates lists them.',
        });
      checkVersion({ id: 'The dollar rate', ...old }, expectedVersion);
      const version = await rates.setDollarRate(tx, project, startsOn, perDollar);
      return { projectId, currency, from: startsOn || null, perDollar, version };
    });
  },
});

export const listDollarRates = defineTool({
  name: 'list-dollar-rates',
  description: "List projects' dollar rates, oldest first, and the projects that need one and have none.",
  effect: 'reads',
  audience: 'dashboard',
  role: 'admin',
  perProject: true,
  input: z.strictObject({ projectName: ProjectName.optional() }),
  output: z.object({
    rates: z.array(DollarRate.extend({ perDollar: z.number() })),
    missing: z.array(z.object({ projectId: z.string(), projectName: z.string(), currency: z.string() })),
  }),
  async run({ projectName }, ctx: Context) {
    const projects = (await ctx.projects.scope(projectName)).filter(({ currency }) => currency !== 'USD');
    const all = (await Promise.all(projects.map((project) => rates.dollarRatesOf(ctx.db, project)))).flat();
    return {
      rates: all.map((rate) => ({ ...rate, from: rate.startsOn || null })),
      missing: projects
        .filter(({ id, archived }) => !archived && !all.some(({ projectId }) => projectId === id))
        .map(({ id, name, currency }) => ({ projectId: id, projectName: name, currency })),
    };
  },
});
