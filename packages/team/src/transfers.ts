import { importCosts } from './project-economics/import/import-costs.ts';
import { exportCosts } from './project-economics/tools/export-costs.ts';
import { importIssues } from './scrum-board/import/import-issues.ts';
import { exportBacklog } from './scrum-board/tools/export-backlog.ts';
import { importTime } from './time-tracking/import/import-time.ts';
import { listTimeEntries } from './time-tracking/tools/list-time-entries.ts';
import { listPeople } from './workspace/tools/people.ts';

export type { Imported } from './shared/importing/schemas.ts';

/** The tools behind import and export, each with the server that it runs as. */
export const importers = {
  time: { server: 'time-tracking', tool: importTime },
  issues: { server: 'scrum-board', tool: importIssues },
  costs: { server: 'project-economics', tool: importCosts },
};

export const exporters = {
  timesheet: { server: 'time-tracking', tool: listTimeEntries },
  backlog: { server: 'scrum-board', tool: exportBacklog },
  costs: { server: 'project-economics', tool: exportCosts },
  people: { server: 'workspace', tool: listPeople },
};
