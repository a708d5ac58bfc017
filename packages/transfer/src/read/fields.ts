import type { Kind } from '../model.ts';

// The fields of each kind of file: what a person calls it, and the column names that are taken for it,
// best first. They are given in English alone: words/table.ts has the other languages and the synonyms.

const shared = {
  project: ['Project', 'project name, project, team project, project key'],
  client: ['Client', 'client, client name, account customer'],
  reference: ['Reference', 'tutti reference'],
} as const;

export const TICKET_NAMES =
  'issue key, work item key, issue, issue reference, issue number, work item, work item id, key';

export const FIELDS = {
  time: {
    date: [
      'Date',
      'work date, worklog date, start date, date, spent date, worklog start, worklog start date, start, start date time, start time',
    ],
    duration: [
      'Duration',
      'duration, duration (h), time (h), time spent, time spent (h), worklog time spent, work time, time',
    ],
    hours: [
      'Hours',
      'hours, duration (decimal), time (decimal), duration (hours), time (hours), hours spent, work hours, time spent (hours)',
    ],
    minutes: ['Minutes', 'minutes, duration (minutes), time (minutes), minutes spent, time spent (minutes)'],
    seconds: ['Seconds', 'seconds, duration (seconds), seconds spent, time spent (seconds)'],
    person: [
      'Person',
      'person, full name, person name, worklog author, author, author name, logged by, name, person id, person account id',
    ],
    email: ['E-mail', 'email, person email, author email'],
    description: [
      'Description',
      'work description, worklog description, worklog comment, description, notes, comment',
    ],
    task: ['Task or ticket', `${TICKET_NAMES}, task, task id, task name`],
    activity: ['Activity', 'activity, activity name, labels'],
    billable: ['Billable', 'billable'],
    start: ['Start time', 'start time, start, from, time in, from time'],
    end: ['End time', 'end time, end, to, time out, to time, end date time'],
    endDate: ['End date', 'end date'],
    firstName: ['First name', 'first name'],
    lastName: ['Last name', 'last name'],
    taskTitle: ["Task's title", 'task title'],
    summary: [
      "Ticket's summary",
      'issue summary, issue title, work item summary, work item title, summary, title',
    ],
    billableHours: ['Billable hours', 'billable hours, billed hours'],
    workedBy: ['Person or agent', 'worked by'],
    ...shared,
  },
  issues: {
    title: ['Title', 'summary, title, issue summary, issue title, task name, name, story, task'],
    key: ['Key', 'issue key, work item key, key, id, issue number, task id'],
    type: ['Type', 'issue type, work type, work item type, type'],
    status: ['Status', 'status, issue status, status name'],
    description: ['Description', 'description, notes'],
    points: ['Story points', 'story points, story point estimate, points, estimate, effort'],
    assignee: ['Assignee', 'assignee, assignee name, owner, owner name'],
    email: ["Assignee's e-mail", 'assignee email, owner email, email'],
    labels: ['Labels', 'labels'],
    priority: ['Priority', 'priority'],
    sprint: ['Sprint', 'sprint, sprint name, iteration path'],
    parent: ['Parent', 'parent, parent id, parent key, parent issue, epic link'],
    epic: ['Epic', 'epic'],
    estimate: [
      'Time estimate',
      'original estimate, original estimate (hours), original estimate (minutes), estimate (minutes), estimate (hours)',
    ],
    due: ['Due date', 'due date, due'],
    created: ['Created', 'created, created date'],
    updated: ['Updated', 'updated, updated date'],
    resolved: ['Resolved', 'resolved, resolved date, resolution date'],
    cancelled: ['Cancelled', 'cancelled'],
    criteria: ['Acceptance criteria', 'acceptance criteria'],
    links: ['Links', 'links'],
    blockedBy: ['Blocked by', 'blocked by, inward issue link (blocks), inward work item link (blocks)'],
    blocks: ['Blocks', 'blocks, outward issue link (blocks), outward work item link (blocks)'],
    number: ['Numeric id', 'issue id, work item id'],
    parentTitle: ["Parent's title", 'parent summary, epic link summary'],
    statusCategory: ['Status category', 'status category'],
    resolution: ['Resolution', 'resolution'],
    worklog: ['Worklogs', 'log work'],
    timeSpent: [
      'Time spent',
      'time spent, time spent (hours), time spent (h), time spent (minutes), hours spent, completed work',
    ],
    comment: ['Comments', 'comment'],
    sprintNumber: ["Sprint's number", 'sprint number'],
    sprintStart: ["Sprint's start", 'sprint start'],
    sprintEnd: ["Sprint's end", 'sprint end'],
    sprintStatus: ["Sprint's status", 'sprint status'],
    ...shared,
  },
  costs: {
    date: ['Date', 'date'],
    amount: ['Amount', 'amount'],
    category: ['Category', 'category'],
    description: ['Description', 'description, notes'],
    currency: ['Currency', 'currency'],
    type: ['Type', 'type'],
    ...shared,
  },
} as const satisfies Record<Kind, Record<string, readonly [title: string, names: string]>>;

export type FieldOf<K extends Kind> = keyof (typeof FIELDS)[K] & string;

export const LENGTHS = ['duration', 'hours', 'minutes', 'seconds'] as const;

/** These say again what another field says more exactly, so nothing is lost where they go unused. */
export const IMPLIED: readonly string[] = [...LENGTHS, 'end', 'endDate', 'timeSpent', 'sprintNumber'];
