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
