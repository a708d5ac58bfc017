import { expect, it } from 'vitest';
import { openApollo } from '../test/apollo.ts';

it('says which alerts still hold as the spend and the budget move', async () => {
  await using tutti = await openApollo();
  const holding = async () =>
    (await tutti.call('list-budget-alerts')).alerts.filter(({ holds }) => holds).map(({ id }) => id);

  await tutti.buy(1_200);
  expect(await holding()).toEqual(['ALERT-2', 'ALERT-1']);
  await tutti.buy(-200);
  expect(await holding()).toEqual(['ALERT-1']);
  await tutti.buy(-500);
  expect(await holding()).toEqual([]);
  await tutti.buy(400);
  expect(await holding()).toEqual(['ALERT-3']);
  await tutti.call('set-budget', { totalBudget: null });
  expect(await holding()).toEqual([]);
});
