import type { ToolOutput } from '../../../api/index.ts';

export type Sprint = ToolOutput<'scrum-board', 'list-sprints'>['sprints'][number];
export type StoryCard = ToolOutput<'scrum-board', 'get-backlog'>['stories'][number];
export type TaskCard = ToolOutput<'scrum-board', 'get-backlog'>['tasks'][number];
export type StoryDetails = ToolOutput<'scrum-board', 'get-story'>;
export type TaskDetails = ToolOutput<'scrum-board', 'get-task'>;
export type EpicDetails = ToolOutput<'scrum-board', 'get-epic'>;
