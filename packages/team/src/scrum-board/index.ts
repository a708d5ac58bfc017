import { defineServer } from '@tutti/core';
import { publishes } from './context.ts';
import { backlog, board, planningPrompt } from './for-agents.ts';
import { importIssues } from './import/import-issues.ts';
import { issueSteps } from './import/steps.ts';
import { migrations } from './migrations.ts';
import { catchUpAfterRun, followTakeBack, linkNamedTasks } from './pull-requests/reactions.ts';
import { unlinkPullRequest } from './pull-requests/unlinking.ts';
import {
  actionBecomesTask,
  noteFollowsTakeBack,
  taskFollowsAction,
  taskFollowsRun,
  tasksFollowHandle,
} from './reactions.ts';
import { getClientProgress, getSharedItem, listSharedItems } from './sharing/client-tools.ts';
import { shareComment, shareItem } from './sharing/team-tools.ts';
import { addAttachment, deleteAttachment, getAttachment } from './tools/attachments.ts';
import { getSprint, setWipLimit, sprintBoard } from './tools/board.ts';
import { claimTask } from './tools/claim-task.ts';
import { closeSprint } from './tools/close-sprint.ts';
import { addComment, listComments, updateComment } from './tools/comments.ts';
import { deleteComment, deleteSprint, deleteStory, deleteTask, restoreBoardItem } from './tools/deletion.ts';
import { getStory, getTask } from './tools/details.ts';
import { createEpic, deleteEpic, getEpic, listEpics, updateEpic } from './tools/epics.ts';
import { exportBacklog } from './tools/export-backlog.ts';
import { createFilter, deleteFilter, listFilters, updateFilter } from './tools/filters.ts';
import { getBacklog } from './tools/get-backlog.ts';
import { listDeletedItems } from './tools/list-deleted-items.ts';
import { listMyWork } from './tools/list-my-work.ts';
import { lookUpIds } from './tools/look-up-ids.ts';
import { deleteTasks, updateTasks } from './tools/many-tasks.ts';
import { moveToProject } from './tools/move-to-project.ts';
import { search } from './tools/search.ts';
import { searchTasks } from './tools/search-tasks.ts';
import { createSprint, listSprints, startSprint, updateSprint } from './tools/sprints.ts';
import { createStory, moveStory, updateStory } from './tools/stories.ts';
import { createTask, moveTask, updateTask, updateTaskStatus } from './tools/tasks.ts';
import { tickItem } from './tools/tick-item.ts';
import { undo } from './undo/index.ts';
import { pullRequestView, taskView, workView } from './view.ts';

export const scrumBoard = defineServer({
  name: 'scrum-board',
  description:
    'Sprints, epics, stories and tasks: the backlog and the board that people and agents work from.',
  group: 'team',
  transactional: true,
  publishes,
  undo,
  migrations,
  views: [taskView, workView, pullRequestView],
  resources: [board, backlog],
  prompts: [planningPrompt],
  reactions: [
    actionBecomesTask,
    taskFollowsAction,
    taskFollowsRun,
    noteFollowsTakeBack,
    tasksFollowHandle,
    linkNamedTasks,
    catchUpAfterRun,
    followTakeBack,
  ],
  importers: { issues: importIssues },
  bulkWork: [issueSteps],
  exporters: { backlog: exportBacklog },
  tools: [
    createSprint,
    updateSprint,
    startSprint,
    closeSprint,
    deleteSprint,
    listSprints,
    getSprint,
    sprintBoard,
    setWipLimit,
    getBacklog,
    createEpic,
    updateEpic,
    deleteEpic,
    listEpics,
    getEpic,
    createStory,
    updateStory,
    moveStory,
    deleteStory,
    getStory,
    createTask,
    updateTask,
    updateTasks,
    updateTaskStatus,
    moveTask,
    moveToProject,
    claimTask,
    deleteTask,
    deleteTasks,
    getTask,
    unlinkPullRequest,
    search,
    searchTasks,
    createFilter,
    updateFilter,
    deleteFilter,
    listFilters,
    listMyWork,
    addComment,
    listComments,
    updateComment,
    deleteComment,
    shareItem,
    shareComment,
    getClientProgress,
    listSharedItems,
    getSharedItem,
    tickItem,
    lookUpIds,
    addAttachment,
    getAttachment,
    deleteAttachment,
    listDeletedItems,
    restoreBoardItem,
  ],
});
