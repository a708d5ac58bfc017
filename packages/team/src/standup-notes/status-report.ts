import { counted } from '@tutti/core';

export interface Status {
  title: string;
  from: string;
  to: string;
  sprint?:
    | { name: string; endDate: string; completedPoints: number; totalPoints: number; goals: string[] }
    | undefined;
  done: readonly Line[];
  inProgress: readonly Line[];
  blockers: readonly Line[];
  /** Each person's latest standup in the period. */
  standups: readonly { person: string; date: string; yesterday: string[]; today: string[] }[];
}

export interface Line {
  text: string;
  person?: string | undefined;
}

const MOST_LINES = 40;

export function toMarkdown({
  title,
  from,
  to,
  sprint,
  done,
  inProgress,
  blockers,
  standups,
}: Status): string {
  const sections = [
    `# ${plain(title)}: status from ${from} to ${to}`,
    sprint && sprintSection(sprint),
    section('Done', done, 'Nothing was finished in this period.'),
    section('In progress', inProgress, 'Nothing is in progress.'),
    section('Blockers', blockers, 'None.'),
    standups.length > 0 && '## Latest standups',
    ...standups.map(({ person, date, yesterday, today }) => {
      const items = [...yesterday.map((text) => `Did: ${text}`), ...today.map((text) => `Next: ${text}`)];
      return `### ${plain(person)}, ${date}\n\n${bullets(items.map((text) => ({ text })))}`;
    }),
  ];
  return `${sections.filter(Boolean).join('\n\n')}\n`;
}

function sprintSection({
  name,
  endDate,
  completedPoints,
  totalPoints,
  goals,
}: NonNullable<Status['sprint']>): string {
  const progress = `${completedPoints} of ${counted(totalPoints, 'point')} done. Its last day is ${endDate}.`;
  const aims = bullets(goals.map((goal) => ({ text: `Goal: ${goal}` })));
  return [`## ${plain(name)}`, progress, aims].filter(Boolean).join('\n\n');
}

function section(heading: string, lines: readonly Line[], whenEmpty: string): string {
  return lines.length > 0
    ? `## ${heading} (${lines.length})\n\n${bullets(lines)}`
    : `## ${heading}\n\n${whenEmpty}`;
}

function bullets(lines: readonly Line[]): string {
  const shown = lines
    .slice(0, MOST_LINES)
    .map(({ text, person }) => `- ${plain(person ? `${text} (${person})` : text)}`);
  return [...shown, ...(lines.length > MOST_LINES ? [`- and ${lines.length - MOST_LINES} more`] : [])].join(
    '\n',
  );
}

/** People's text stays text wherever the report is pasted: no links, images, HTML or headings. */
function plain(text: string): string {
  return text
    .replaceAll(/\s+/g, ' ')
    .replaceAll(/[\\`*_[\]<>#|~&]/g, '\\$&')
    .replace(/^[-+]|(?<=^\d+)[.)]/, '\\$&');
}
