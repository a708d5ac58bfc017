import { defineServer } from '@tutti/core';
import { pullRequestView, taskView } from '../scrum-board/view.ts';
import { NAME, publishes, settings } from './context.ts';
import { everyCallInARun } from './guard.ts';
import { migrations } from './migrations.ts';
import { makeApprovedCall } from './questions/approvals.ts';
import { endWithTheKey, followHolding } from './reactions.ts';
import { board } from './runs/finishing.ts';
import { checkLease } from './runs/lease.ts';
import { listAgents, listModelPrices, setAgentLimit, setModelPrice, updateAgent } from './tools/agents.ts';
import { countRuns } from './tools/count-runs.ts';
import { answerQuestion, askPerson, listQuestions, waitForAnswer } from './tools/questions.ts';
import { reviewRun } from './tools/review-run.ts';
import { getRun, listRuns, resumeRun, stopRun } from './tools/runs.ts';
import { finishRun, reportProgress, reportUsage, whoAmI } from './tools/working.ts';
import { undo } from './undo.ts';

export const agentRuns = defineServer({
  name: NAME,
  description: "Agents' runs: their tasks, cost, limits, questions and receipts.",
  startFrom: 'now',
  publishes,
  settings,
  migrations,
  undo,
  guards: [everyCallInARun],
  jobs: [checkLease, makeApprovedCall],
  reactions: [followHolding, endWithTheKey],
  calls: Object.values(board),
  reads: [taskView, pullRequestView],
  tools: [
    whoAmI,
    reportProgress,
    reportUsage,
    askPerson,
    waitForAnswer,
    finishRun,
    listRuns,
    getRun,
    countRuns,
    stopRun,
    resumeRun,
    reviewRun,
    listQuestions,
    answerQuestion,
    listAgents,
    setAgentLimit,
    updateAgent,
    setModelPrice,
    listModelPrices,
  ],
});
