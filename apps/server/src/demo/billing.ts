import { addDays, OWNER } from '@tutti/core';
import { PROJECT } from './script.ts';
import type { Stage } from './stage.ts';

export async function setUpBilling(stage: Stage): Promise<void> {
  const owner = stage.as(OWNER);
  await owner('set-billing-details', {
    name: 'Morgan Studio',
    address: 'Kanalstraße 4\n22085 Hamburg',
    taxId: 'DE000000001',
    paymentDetails: 'IBAN DE00 1234 5678 0000 0000 00',
  });
  await owner('update-client', {
    client: PROJECT.client,
    address: 'Am Hafen 12\n24103 Kiel',
    taxPercent: 19,
    usageMarkupPercent: 10,
  });
}

/** Bills the fortnight that has just ended, by when the statement before it has been paid. */
export async function billFortnight(stage: Stage, startDate: string): Promise<void> {
  const owner = stage.as(OWNER);
  const [last] = (await owner('list-statements', { limit: 1 })).statements;
  if (last) await owner('record-payment', { statementId: last.id, amount: last.outstanding });
  await owner('issue-statement', { client: PROJECT.client, startDate, endDate: addDays(startDate, 13) });
}

/** Approval has begun with last week, which two people have handed in. */
export async function planPeople(stage: Stage, today: string): Promise<void> {
  const owner = stage.as(OWNER);
  const date = addDays(today, -7);
  await owner('set-capacity', { userId: 'luis', weeklyHours: 32, workDays: [1, 2, 3, 4], from: null });
  await owner('set-days-off', { userId: 'priya', startDate: addDays(today, 1), endDate: addDays(today, 4) });
  await owner('set-timesheet-approval', { enabled: true, from: date });
  for (const userId of ['maya', 'jonas']) await stage.as(userId)('submit-timesheet', { date });
  await owner('save-report', { name: 'Hours by week', period: 'all', groupBy: 'week', thenBy: 'person' });
}
