import { defineTool } from '@tutti/core';
import type { IssueRow } from '@tutti/transfer/model';
import { settleProject } from '../../shared/importing/projects.ts';
import { recordImport } from '../../shared/importing/record.ts';
import { Imported, importing, importOf } from '../../shared/importing/schemas.ts';
import type { Context, Tx } from '../context.ts';
import { plan } from './plan.ts';
import { stepsOf } from './plan-steps.ts';
import { issueSteps } from './steps.ts';

export const importIssues = defineTool({
  name: 'import-issues',
  description: "Add a file's epics, stories, tasks and sprints, and update those that it has brought before.",
  ...importing,
  input: importOf<IssueRow>(),
  output: Imported,
  async run(input, ctx: Context) {
    if (input.dryRun) return (await plan(ctx, null, input)).report;
    const staging = await issueSteps.open(ctx);
    const { report, roster, plans } = await plan(ctx, staging.reserve, input);
    const staged: ((tx: Tx) => Promise<void>)[] = [];
    for (const each of plans) {
      const steps = await stepsOf(ctx, each, staging.reserve);
      staged.push(await staging.stage(steps, each.project.id));
    }

    return ctx.write(async (tx) => {
      for (const { project, worklogs } of plans)
        await settleProject(
          tx,
          project,
          worklogs.map(({ worklog }) => worklog.start.day),
        );
      await roster.admit(tx.people);
      for (const makeDue of staged) await makeDue(tx);
      return recordImport(
        tx,
        'scrum:import-finished',
        input,
        plans.map(({ project }) => project),
        report,
      );
    });
  },
});
