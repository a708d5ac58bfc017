import { buffer } from 'node:stream/consumers';
import { dispatched, parseArguments, type Suite } from '@tutti/core';
import type { Cells, Sheet } from '@tutti/transfer/model';
import { writeSheet } from '@tutti/transfer/write';
import { Router } from 'express';
import { z } from 'zod';
import type { SuiteApi } from '../../setup/servers.ts';
import type { SignIn } from '../sign-in.ts';

type Report = SuiteApi['project-economics']['get-report']['output'];

const FilePath = z.object({ type: z.enum(['csv', 'xlsx']) });

/** `get-report`'s answer as a file, with its arguments in the query. */
export function reportRoutes(suite: Suite, signIn: SignIn): Router {
  return Router().get('/report.:type', async (request, response) => {
    const caller = await signIn.caller(request, 'api');
    const { type } = parseArguments(FilePath, request.params);
    const outcome = await suite.call({
      server: 'project-economics',
      tool: 'get-report',
      args: { ...request.query },
      caller,
    });
    if (!outcome.ok) throw outcome.error;
    const file = await buffer(writeSheet(sheetOf(dispatched<Report>().parse(outcome.result)), type));
    response.attachment(`report.${type}`).set('Cache-Control', 'no-store').send(file);
  });
}

/** The rows and columns of the page, in its order. */
function sheetOf({ groupBy, thenBy, columns, groups, totals }: Report): Sheet {
  const hasAmounts = columns.some(({ isAmount }) => isAmount);
  const row = (name: string, within: string, figures: Report['totals'][number]): Cells => [
    name,
    ...(thenBy ? [within] : []),
    ...columns.map(({ measure }) => figures[measure] ?? null),
    ...(hasAmounts ? [figures.currency ?? null] : []),
  ];
  const text = (title: string) =>
    ({ title: title.charAt(0).toUpperCase() + title.slice(1), type: 'text' }) as const;
  return {
    name: 'Report',
    columns: [
      ...[groupBy, ...(thenBy ? [thenBy] : [])].map(text),
      ...columns.map(({ title }) => ({ title, type: 'number' }) as const),
      ...(hasAmounts ? [text('currency')] : []),
    ],
    pages: [
      [
        ...groups.flatMap((group) => [
          row(group.name, 'Total', group),
          ...group.rows.map((each) => row(group.name, each.name, each)),
        ]),
        ...totals.map((total) => row('Total', 'Total', total)),
      ],
    ],
  };
}
