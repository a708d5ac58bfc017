import { sql } from 'kysely';

// The order of the board's columns and of claim-task: by priority, then as the stories are ranked, with
// tasks that have none last, then by rank. It is one text, which sorts byte by byte and serves as a cursor.

const weightOf = (priority: unknown) =>
  sql<string>`case ${priority} when 'critical' then '0' when 'high' then '1' when 'low' then '3' else '2' end`;

const ofItsStory = (column: 'priority' | 'rank') =>
  sql`(select story.${sql.id(column)} from scrum_stories as story where story.id = scrum_tasks."storyId")`;

export const TASK_ORDER = sql<string>`(${weightOf(sql`coalesce(scrum_tasks.priority, ${ofItsStory('priority')})`)}
  || coalesce(${ofItsStory('rank')}, '~') || ' ' || scrum_tasks.rank)`;

/** Where a story's tasks would stand. */
export const STORY_ORDER = sql<string>`(${weightOf(sql`scrum_stories.priority`)} || scrum_stories.rank || ' ')`;
