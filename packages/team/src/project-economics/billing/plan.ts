import { Currency, Day, ProjectName, ToolError } from '@tutti/core';
import type { Client, Project } from '@tutti/events';
import { sum } from 'd3-array';
import { z } from 'zod';
import { LARGEST } from '../../shared/money.ts';
import { checkPeriod } from '../../shared/period.ts';
import { ClientName, MarkupPercent, TaxPercent } from '../../shared/terms.ts';
import type { Context, Tx } from '../context.ts';
import { type LeftOut, leftOut } from './left-out.ts';
import { linesOf, type PlannedLine } from './lines.ts';
import { senderOf } from './sender.ts';
import { Rounding, type Sheet, taxesOn } from './sheet.ts';
import { checkSize, findUnbilled, type Source } from './unbilled.ts';

const MOST_LINES = 1_000;

export const whoseWork = {
  client: ClientName.optional().describe('The client, for all its projects. Give this or projectName.'),
  projectName: ProjectName.optional(),
  startDate: Day.describe('The first day to include.'),
  endDate: Day.describe('The last day to include.'),
};

export const StatementScope = z.strictObject({
  ...whoseWork,
  currency: Currency.optional().describe(
    "Which of a client's projects to bill, if they differ. By default the client's.",
  ),
  includeLate: z
    .boolean()
    .default(true)
    .describe('Whether to add what has arrived, or been freed, for periods that were billed before.'),
  roundToMinutes: z
    .int()
    .min(1)
    .max(60)
    .optional()
    .describe('Rounds each entry to a multiple of this. By default time is exact.'),
  rounding: Rounding.shape.direction.default('up'),
  taxPercent: TaxPercent.optional().describe("By default the client's."),
  usageMarkupPercent: MarkupPercent.nullable()
    .optional()
    .describe("What is added to agents' usage; null leaves that unbilled. By default the client's, or 0."),
});
type StatementScope = z.output<typeof StatementScope>;

type Directory = Pick<Context | Tx, 'projects' | 'clients' | 'people'>;

export async function projectsOf(
  { projects, clients }: Directory,
  wanted: Pick<StatementScope, 'client' | 'projectName'>,
) {
  const client = wanted.client === undefined ? undefined : await clients.get(wanted.client);
  if (client && wanted.projectName === undefined) {
    const own = (await projects.list()).filter(({ clientId }) => clientId === client.id);
    if (own.length > 0) return { client, projects: own };
    throw new ToolError('not_found', `client: ${client.name} has no projects.`, {
      advice: 'Give it one with update-project.',
    });
  }
  const project = await projects.find(wanted.projectName);
  if (!project) throw new ToolError('not_found', 'There are no projects yet.');
  if (client && project.clientId !== client.id)
    throw new ToolError(
      'invalid_argument',
      `projectName: ${project.name} is not a project of ${client.name}.`,
    );
  return { client: project.clientId ? await clients.get(project.clientId) : undefined, projects: [project] };
}

function currencyOf(
  client: Client | undefined,
  projects: readonly Project[],
  wanted: string | undefined,
): string {
  const own = projects.map(({ currency }) => currency);
  if (wanted && !own.includes(wanted))
    throw new ToolError(
      'invalid_argument',
      `currency: no project of this statement is in ${wanted}, and nothing is converted.`,
    );
  return wanted ?? own.find((currency) => currency === client?.currency) ?? own[0] ?? 'EUR';
}

export interface Plan {
  client: Client | undefined;
  projects: Project[];
  currency: string;
  paymentDays: number;
  lines: PlannedLine[];
  sheet: Sheet;
  leftOut: LeftOut[];
  /** The time that would be charged, and that no bill rate covers. */
  unpriced: PlannedLine[];
}

/** Does the long reading, and gives what works the statement out: for a preview, or in the transaction that issues it. */
export async function prepareStatement(ctx: Context, scope: StatementScope) {
  checkPeriod(scope.startDate, scope.endDate);
  const finders = new Map<string, Awaited<ReturnType<typeof findUnbilled>>>();
  for (const { id } of (await projectsOf(ctx, scope)).projects)
    finders.set(id, await findUnbilled(ctx, id, scope, scope));

  return async (directory: Directory, source: Source): Promise<Plan> => {
    const { client, projects } = await projectsOf(directory, scope);
    const currency = currencyOf(client, projects, scope.currency);
    const names = new Map<string | null, string>(
      (await directory.people.list()).map(({ id, name }) => [id, name]),
    );
    const {
      taxPercent = client?.taxPercent ?? 0,
      usageMarkupPercent = client ? client.usageMarkupPercent : 0,
    } = scope;
    const rounding = scope.roundToMinutes
      ? { minutes: scope.roundToMinutes, direction: scope.rounding }
      : null;
    const nameOf = (userId: string | null) => names.get(userId) ?? userId ?? '';

    const lines: PlannedLine[] = [];
    const left: LeftOut[] = [];
    for (const project of projects) {
      const unbilled = await finders.get(project.id)?.(source, project);
      if (!unbilled)
        throw new ToolError(
          'conflict',
          `${project.name} has only just joined this client. Look at the statement again.`,
        );
      const own =
        project.currency === currency
          ? await linesOf(source, unbilled, { taxPercent, usageMarkupPercent, rounding, nameOf })
          : { lines: [], leftOut: leftOut(project, 'other-currency', { count: unbilled.items.length }) };
      lines.push(...own.lines);
      left.push(...own.leftOut);
    }
    checkSize(sum(lines, ({ itemCount }) => itemCount));
    if (lines.length > MOST_LINES || sum(lines, ({ amount }) => Math.abs(amount)) > LARGEST.amount * 100)
      throw new ToolError(
        'too_large',
        `endDate: this statement would have over ${MOST_LINES} lines, or too large a total. Take a shorter period.`,
      );

    const sender = await senderOf(source.db);
    const partyOf = ({ name = '', address = '', taxId = '' }: Partial<Sheet['sender']> = {}) => ({
      name,
      address,
      taxId,
    });
    return {
      client,
      projects: projects.filter((project) => project.currency === currency),
      currency,
      paymentDays: client?.paymentDays ?? sender.paymentDays,
      lines,
      sheet: {
        sender: partyOf(sender),
        recipient: partyOf(client),
        paymentDetails: sender.paymentDetails,
        note: '',
        rounding,
        lines: lines.map(({ pieces: _, ...line }, index) => ({ ...line, line: index + 1 })),
        taxes: taxesOn(lines),
      },
      leftOut: left,
      unpriced: lines.filter(
        ({ kind, hourlyRate, seconds }) => kind === 'time' && hourlyRate === null && seconds !== 0,
      ),
    };
  };
}
