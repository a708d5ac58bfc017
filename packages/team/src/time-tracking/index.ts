import { defineServer } from '@tutti/core';
import { taskView } from '../scrum-board/view.ts';
import { importRecord } from '../shared/importing/record.ts';
import { reminding } from './approval/missing.ts';
import {
  getTimesheetStatus,
  listTimesheets,
  reviewTimesheet,
  setTimesheetApproval,
  submitTimesheet,
} from './approval/tools.ts';
import { approvalUndo } from './approval/undo.ts';
import { noteArrival } from './capacity/capacity.ts';
import { getCapacity, setCapacity, setDaysOff } from './capacity/tools.ts';
import { capacityUndo } from './capacity/undo.ts';
import { publishes } from './context.ts';
import { hiddenSweeper } from './hidden.ts';
import { addWorklogs, importTime } from './import/import-time.ts';
import { importUndo, removeImportedTime } from './import/take-back.ts';
import { followLock } from './locked-titles.ts';
import { migrations } from './migrations.ts';
import { runAutomaticTimer } from './reactions.ts';
import { logWorkingTime } from './run-time.ts';
import { detectAnomalies, estimateVsActual } from './tools/analysis.ts';
import {
  confirmTimeEntry,
  deleteTimeEntry,
  restoreTimeEntry,
  updateTimeEntry,
} from './tools/edit-entries.ts';
import { listImportedTime, listTimeEntries } from './tools/list-time-entries.ts';
import { logTime } from './tools/log-time.ts';
import { setDayTotal } from './tools/set-day-total.ts';
import { summarizeTime } from './tools/summarize-time.ts';
import { listTimers, startTimer, stopTimer } from './tools/timers.ts';
import { getTimesheet, listTimeDrafts } from './tools/timesheet.ts';
import { timeOnTask, undo } from './undo.ts';
import { importedTimeView, unbilledTimeView } from './view.ts';

export const timeTracking = defineServer({
  name: 'time-tracking',
  description: 'Timers, time entries and timesheets, for people and for their agents.',
  group: 'team',
  publishes,
  transactional: true,
  undo: [...undo, ...approvalUndo, ...capacityUndo, ...importUndo, importRecord('time:import-finished')],
  bulkWork: [removeImportedTime],
  objections: [timeOnTask],
  tasks: [reminding, hiddenSweeper],
  importers: { time: importTime },
  exporters: { timesheet: listTimeEntries },
  tools: [
    logTime,
    startTimer,
    stopTimer,
    listTimers,
    updateTimeEntry,
    setDayTotal,
    confirmTimeEntry,
    deleteTimeEntry,
    restoreTimeEntry,
    getTimesheet,
    listTimeEntries,
    listImportedTime,
    listTimeDrafts,
    summarizeTime,
    detectAnomalies,
    estimateVsActual,
    submitTimesheet,
    reviewTimesheet,
    getTimesheetStatus,
    listTimesheets,
    setTimesheetApproval,
    getCapacity,
    setCapacity,
    setDaysOff,
  ],
  reactions: [runAutomaticTimer, logWorkingTime, addWorklogs, followLock, noteArrival],
  views: [unbilledTimeView, importedTimeView],
  reads: [taskView],
  migrations,
});
