import { isDeepStrictEqual } from 'node:util';
import {
  checkVersion,
  dayOf,
  defineTool,
  ExpectedVersion,
  idOf,
  Label,
  ProjectName,
  ToolError,
  withChanges,
} from '@tutti/core';
import { RetroFormat } from '@tutti/events';
import { z } from 'zod';
import { actionsOf } from '../actions.ts';
import { cardsOf, changeCard } from '../cards.ts';
import type { Context, Tx } from '../context.ts';
import { raiseFailures } from '../failures.ts';
import { carriedInto } from '../formats.ts';
import { ActionResult, RetroResult } from '../results.ts';
import { findOpenRetro, openRetro, type Retro, RetroId, retroOfSprint, saveRetro } from '../retros.ts';

const Format = RetroFormat.describe(
  'Its categories: mad, sad, glad; or liked, learned, lacked, longed-for; or start, stop, continue.',
);
const settings = {
  title: Label.optional(),
  voteLimit: z
    .int()
    .min(1)
    .max(100)
    .optional()
    .describe('Votes for each person. At first 6, then as last time.'),
};
const which = { retroId: RetroId, projectName: ProjectName.optional(), expectedVersion: ExpectedVersion };

export const createRetro = defineTool({
  name: 'create-retro',
  description:
    'Open a retro. A sprint has one, which closing the sprint opens by itself; if that is open and no one has added a card yet, this gives it your format and returns it.',
  effect: 'adds',
  input: z.strictObject({
    format: Format,
    sprintId: idOf('SPRINT').optional(),
    ...settings,
    projectName: ProjectName.optional(),
  }),
  output: RetroResult,
  async run({ sprintId, projectName, ...fields }, ctx: Context) {
    return ctx.write(async (tx) => {
      const sprint = sprintId === undefined ? undefined : await findSprint(tx, sprintId);
      const project = await tx.projects.resolve(projectName, sprint?.projectId);
      const existing = sprint && (await retroOfSprint(tx, sprint.id));
      if (existing) return adopt(tx, existing, withChanges(existing, fields));

      const title = fields.title ?? sprint?.name ?? `Retro of ${dayOf(tx.now, project.timeZone)}`;
      const retro = await openRetro(tx, {
        ...fields,
        title,
        projectId: project.id,
        sprintId: sprint?.id ?? null,
      });
      await raiseFailures(tx, retro);
      return retro;
    });
  },
});

export const updateRetro = defineTool({
  name: 'update-retro',
  description:
    "Change an open retro's title, vote limit or format. In a new format, problems stay problems and praise stays praise. Votes already cast stand.",
  effect: 'changes',
  input: z.strictObject({ ...which, format: Format.optional(), ...settings }),
  output: RetroResult,
  async run({ retroId, projectName, expectedVersion, ...changes }, ctx: Context) {
    return ctx.write(async (tx) => {
      const retro = await findOpenRetro(tx, retroId, projectName);
      checkVersion(retro, expectedVersion);
      return reshape(tx, retro, withChanges(retro, changes));
    });
  },
});

export const closeRetro = defineTool({
  name: 'close-retro',
  description: 'Close a retro, which freezes its cards and votes. Its actions live on as tasks.',
  effect: 'changes',
  input: z.strictObject(which),
  output: RetroResult.extend({
    actionItems: z.array(ActionResult),
    participants: z.array(z.string()).describe('Those who signed a card or voted.'),
  }),
  async run({ retroId, projectName, expectedVersion }, ctx: Context) {
    return ctx.write(async (tx) => {
      const open = await findOpenRetro(tx, retroId, projectName);
      checkVersion(open, expectedVersion);
      const actionItems = await actionsOf(tx, open.id);
      const tookPart = (await cardsOf(tx, open.id)).flatMap(({ author, voters }) => [
        ...(author ? [author] : []),
        ...voters.map(({ userId }) => userId),
      ]);
      const participants = [...new Set(tookPart)].toSorted();

      const { retro, change } = await saveRetro(tx, open, {
        ...open,
        status: 'closed',
        closedAt: tx.now.toISOString(),
      });
      const descriptions = actionItems.map(({ description }) => description);
      tx.publish('retro:completed', {
        ...change,
        sprintId: retro.sprintId,
        actionItems: descriptions,
        participants,
      });
      return { ...retro, actionItems, participants };
    });
  },
});

async function findSprint(tx: Tx, sprintId: string) {
  const sprints = tx.db.selectFrom('retro_sprints').selectAll().where('status', '!=', 'deleted');
  const sprint = await sprints.where('id', '=', sprintId).executeTakeFirst();
  if (sprint && tx.projects.includes(sprint.projectId)) return sprint;
  throw new ToolError('not_found', `sprintId: no sprint ${sprintId}.`, {
    advice: 'list-sprints lists them.',
  });
}

async function adopt(tx: Tx, existing: Retro, wanted: Retro): Promise<Retro> {
  const begun = (await cardsOf(tx, existing.id)).some(({ source }) => source !== 'build');
  if (existing.status === 'open' && !begun) return reshape(tx, existing, wanted);
  throw new ToolError(
    'conflict',
    `sprintId: ${existing.sprintId} has its retro already: ${existing.id} (${existing.status}).`,
    { advice: 'Use that one, or leave sprintId out.' },
  );
}

async function reshape(tx: Tx, before: Retro, wanted: Retro): Promise<Retro> {
  if (isDeepStrictEqual(before, wanted)) return before;
  const { retro, change } = await saveRetro(tx, before, wanted);
  tx.publish('retro:updated', change);
  for (const card of await cardsOf(tx, retro.id)) {
    await changeCard(tx, card, { category: carriedInto(retro.format, card.category) });
  }
  return retro;
}
