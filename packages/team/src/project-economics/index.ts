import { defineResource, defineServer } from '@tutti/core';
import { publishes } from './context.ts';
import { costSteps, importCosts } from './import/import-costs.ts';
import { importPricing, listImportedTime, priceImportedTime } from './import/price-imported.ts';
import { migrations } from './migrations.ts';
import { repricing } from './rates/repricing.ts';
import { lateSnapshot, reactions } from './reactions.ts';
import { acknowledgeBudgetAlert, listBudgetAlerts } from './tools/alerts.ts';
import { getBudgetStatus, setBudget } from './tools/budget.ts';
import { costPerFeature, costPerSprint, costPerTask } from './tools/cost-of-work.ts';
import { deleteCost, listCosts, logCost, restoreCost, updateCost } from './tools/costs.ts';
import { listDollarRates, setDollarRate } from './tools/dollar-rates.ts';
import { exportCosts } from './tools/export-costs.ts';
import { forecastBudget, getTimesheet } from './tools/forecast-budget.ts';
import { getClientStatement, listTimeDrafts } from './tools/get-client-statement.ts';
import { deleteRate, listRates, restoreRate, setRate, updateRate } from './tools/rates.ts';
import { undo } from './undo.ts';
import { bookUsage } from './usage/booking.ts';
import { followCurrency } from './usage/dollar-rates.ts';
import { noClaimOverBudget } from './usage/guard.ts';

const budget = defineResource({
  name: 'budget',
  description: "The project's spend against its budget, with its open alerts.",
  tool: 'get-budget-status',
  // Time that no rate covers moves only the unpriced hours, and publishes no cost.
  changesOn: '{economics:*,time:entr*,agent:usage-booked}',
});

export const projectEconomics = defineServer({
  name: 'project-economics',
  description:
    "Budgets, dated rates and costs. It prices logged time, books agents' usage, and raises an alert at each threshold.",
  group: 'team',
  transactional: true,
  publishes,
  undo,
  importers: { costs: importCosts },
  exporters: { costs: exportCosts },
  tools: [
    setBudget,
    getBudgetStatus,
    forecastBudget,
    listBudgetAlerts,
    acknowledgeBudgetAlert,
    setRate,
    updateRate,
    deleteRate,
    restoreRate,
    listRates,
    setDollarRate,
    listDollarRates,
    logCost,
    updateCost,
    deleteCost,
    restoreCost,
    listCosts,
    costPerSprint,
    costPerFeature,
    costPerTask,
    getClientStatement,
  ],
  reactions: [...reactions, priceImportedTime, bookUsage, followCurrency],
  guards: [noClaimOverBudget],
  calls: [getTimesheet, listImportedTime, listTimeDrafts],
  bulkWork: [repricing, importPricing, costSteps, lateSnapshot],
  migrations,
  resources: [budget],
});
