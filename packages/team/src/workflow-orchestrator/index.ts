import { defineServer } from '@tutti/core';
import { NAME, publishes } from './context.ts';
import { runWorkflows } from './engine/engine.ts';
import { migrations } from './migrations.ts';
import { startManyRuns, startWorkflows } from './reactions.ts';
import { dryRunWorkflow } from './tools/dry-run-workflow.ts';
import { listWorkflowRecipes } from './tools/list-workflow-recipes.ts';
import {
  cancelWorkflowRun,
  decideWorkflowStep,
  getWorkflowRun,
  listWorkflowRuns,
  triggerWorkflow,
} from './tools/runs.ts';
import {
  createWorkflow,
  deleteWorkflow,
  getWorkflow,
  listWorkflows,
  restoreWorkflow,
  toggleWorkflow,
  updateWorkflow,
} from './tools/workflows.ts';
import { undo } from './undo.ts';

export const workflowOrchestrator = defineServer({
  name: NAME,
  description: 'Workflows: steps over any tool, set off by an event, a schedule or a person.',
  publishes,
  migrations,
  reactions: [startWorkflows],
  bulkWork: [startManyRuns],
  transactional: true,
  undo,
  tasks: [runWorkflows],
  tools: [
    createWorkflow,
    updateWorkflow,
    toggleWorkflow,
    deleteWorkflow,
    restoreWorkflow,
    listWorkflows,
    getWorkflow,
    listWorkflowRecipes,
    dryRunWorkflow,
    triggerWorkflow,
    listWorkflowRuns,
    getWorkflowRun,
    decideWorkflowStep,
    cancelWorkflowRun,
  ],
});
