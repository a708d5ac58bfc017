import { defineResource, defineServer } from '@tutti/core';
import { pullRequestView } from '../scrum-board/view.ts';
import { importRecord } from '../shared/importing/record.ts';
import { importedTimeView, unbilledTimeView } from '../time-tracking/view.ts';
import { undoStatementComment } from './billing/comments/records.ts';
import {
  commentOnStatement,
  deleteStatementComment,
  listStatementComments,
} from './billing/comments/tools.ts';
import { getBillingDetails, setBillingDetails } from './billing/tools/billing-details.ts';
import { issueCreditNote } from './billing/tools/issue-credit-note.ts';
import { issueStatement, listUnbilledItems, previewStatement } from './billing/tools/issue-statement.ts';
import { listWorkMarks, markWork, reopenWork } from './billing/tools/marks.ts';
import { deletePayment, recordPayment } from './billing/tools/payments.ts';
import {
  getBillingTotals,
  getStatement,
  listStatementItems,
  listStatements,
} from './billing/tools/read-statements.ts';
import { billedImport, billingUndo } from './billing/undo.ts';
import { publishes } from './context.ts';
import { costSteps, importCosts } from './import/import-costs.ts';
import { importPricing, priceImportedTime, unbookRemovedTime } from './import/price-imported.ts';
import { migrations } from './migrations.ts';
import { getCapacity, getPortfolio } from './portfolio/get-portfolio.ts';
import { followClient, followProject } from './rates/client-rates.ts';
import { repricing } from './rates/repricing.ts';
import { lateSnapshot, reactions } from './reactions.ts';
import { getReport } from './reporting/get-report.ts';
import { deleteReport, listReports, reportUndo, saveReport } from './reporting/saved.ts';
import { acknowledgeBudgetAlert, listBudgetAlerts } from './tools/alerts.ts';
import { getBudgetStatus, setBudget } from './tools/budget.ts';
import { costPerFeature, costPerSprint, costPerTask } from './tools/cost-of-work.ts';
import { deleteCost, listCosts, logCost, restoreCost, updateCost } from './tools/costs.ts';
import { listDollarRates, setDollarRate } from './tools/dollar-rates.ts';
import { exportCosts } from './tools/export-costs.ts';
import { forecastBudget, getTimesheet } from './tools/forecast-budget.ts';
import { getClientStatement, listTimeDrafts } from './tools/get-client-statement.ts';
import { deleteRate, listRates, restoreRate, setRate, updateRate } from './tools/rates.ts';
import { attachCostReceipt, getCostReceipt } from './tools/receipts.ts';
import { undo } from './undo.ts';
import { bookUsage } from './usage/booking.ts';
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
    "Budgets, dated rates, costs and statements. It prices logged time, books agents' usage, and raises an alert at each threshold.",
  group: 'team',
  transactional: true,
  publishes,
  undo: [
    importRecord('economics:import-finished'),
    ...undo,
    ...billingUndo,
    undoStatementComment,
    reportUndo,
  ],
  objections: [billedImport],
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
    attachCostReceipt,
    getCostReceipt,
    costPerSprint,
    costPerFeature,
    costPerTask,
    getClientStatement,
    previewStatement,
    listUnbilledItems,
    issueStatement,
    getStatement,
    listStatements,
    listStatementItems,
    commentOnStatement,
    listStatementComments,
    deleteStatementComment,
    issueCreditNote,
    recordPayment,
    deletePayment,
    markWork,
    reopenWork,
    listWorkMarks,
    getBillingTotals,
    setBillingDetails,
    getBillingDetails,
    getPortfolio,
    getReport,
    saveReport,
    listReports,
    deleteReport,
  ],
  reactions: [...reactions, priceImportedTime, unbookRemovedTime, bookUsage, followProject, followClient],
  reads: [unbilledTimeView, importedTimeView, pullRequestView],
  guards: [noClaimOverBudget],
  calls: [getCapacity, getTimesheet, listTimeDrafts],
  bulkWork: [repricing, importPricing, costSteps, lateSnapshot],
  migrations,
  resources: [budget],
});
