import { Button, Group, Stack, Text } from '@mantine/core';
import { Link } from '@tanstack/react-router';
import type { Format, Remark } from '@tutti/transfer/model';
import { useProjects } from '../../api/index.ts';
import { formatCount, formatDuration, formatNumber, Notice, Section } from '../../ui/index.ts';
import classes from './import.module.css';
import type { Line } from './upload.ts';

type ImportReport = Line<'report'>;

const FORMATS: Record<Format, string> = {
  jira: 'Jira',
  github: 'GitHub',
  linear: 'Linear',
  'azure-devops': 'Azure DevOps',
  trello: 'Trello',
  tempo: 'Tempo',
  toggl: 'Toggl',
  clockify: 'Clockify',
  harvest: 'Harvest',
  'tutti-timesheet': 'Tutti timesheet',
  'tutti-costs': 'Tutti costs',
  'tutti-backlog': 'Tutti backlog',
  csv: 'Table',
};
const MOST_NAMES = 20;

export const formatName = ({ format }: ImportReport) => FORMATS[format];

/** An issue that is here already may still bring new worklogs. */
export const isAnythingNew = ({ created, updated, added }: ImportReport) =>
  created + updated + added.entries > 0;

function names(all: readonly string[]): string {
  const more = all.length > MOST_NAMES ? ` and ${formatNumber(all.length - MOST_NAMES)} more` : '';
  return all.slice(0, MOST_NAMES).join(', ') + more;
}

/** What an import would do, or has done. */
export function Report({ title, report }: { title: string; report: ImportReport }) {
  const { added, repeats } = report;
  const count = (number: number) => number > 0 && formatNumber(number);
  const facts = Object.entries({
    Epics: count(added.epics),
    Stories: count(added.stories),
    Tasks: count(added.tasks),
    'Updated issues': count(report.updated),
    Comments: count(added.comments),
    'Time entries':
      added.entries > 0 && `${count(added.entries)}, ${formatDuration(added.seconds / 60)} in all`,
    Costs: count(added.costs),
    Sprints: names(added.sprints),
    Projects: names(added.projects),
    People: added.people.length > 0 && `${names(added.people)} (without sign-in, until you invite them)`,
  }).filter(([, value]) => value);

  return (
    <Stack>
      <Section title={title} description={facts.length > 0 && `In ${names(report.projects)}`}>
        <dl className={classes.sources}>
          {facts.map(([name, value]) => (
            <div key={name}>
              <dt>{name}</dt>
              <dd>{value}</dd>
            </div>
          ))}
        </dl>
        {(repeats > 0 || facts.length === 0) && (
          <Text c="dimmed" mt={facts.length > 0 ? 'xs' : 0}>
            {facts.length === 0 && 'Nothing. '}
            {repeats > 0 && `${formatCount(repeats, 'row is', 'rows are')} here already.`}
          </Text>
        )}
      </Section>
      {report.warnings.map((warning) => (
        <Notice key={warning} tone="warning">
          {warning}
        </Notice>
      ))}
      <Remarks
        title="Changed on both sides"
        description="What was changed in Tutti stays as it is."
        remarks={report.clashes}
        count={report.clashCount}
      />
      <Remarks
        title="Perhaps counted twice"
        description="These hours seem to be here already, from another source. They are not left out."
        remarks={report.overlaps}
        count={report.overlapCount}
      />
      <Remarks
        title="Left out"
        description="Mend these and import the file again. The other rows are not doubled."
        remarks={report.skipped}
        count={report.skippedCount}
      />
    </Stack>
  );
}

interface RemarksProps {
  title: string;
  description: string;
  /** The first of `count`. */
  remarks: readonly Remark[];
  count: number;
}

function Remarks({ title, description, remarks, count }: RemarksProps) {
  if (count === 0) return null;
  const lines = new Map(remarks.map((remark) => [`${remark.row} ${remark.reason}`, remark]));
  return (
    <Section title={`${title}: ${formatNumber(count)}`} description={description}>
      <ul className={classes.remarks}>
        {[...lines].map(([key, { row, reason }]) => (
          <li key={key}>
            <span>Row {row}</span>
            {reason}
          </li>
        ))}
      </ul>
      {count > remarks.length && (
        <Text c="dimmed" mt="xs">
          And {formatNumber(count - remarks.length)} more, which <code>tutti import --dry-run --json</code>{' '}
          lists.
        </Text>
      )}
    </Section>
  );
}

export function NextSteps({ report: { added, projects } }: { report: ImportReport }) {
  const project = useProjects().find(({ name }) => projects.includes(name))?.id;
  return (
    <Group justify="end" gap="xs">
      {added.stories + added.tasks > 0 && (
        <Button
          variant="default"
          renderRoot={(props) => <Link to="/backlog" search={{ project }} {...props} />}
        >
          Open the backlog
        </Button>
      )}
      {added.entries > 0 && (
        <Button
          variant="default"
          renderRoot={(props) => <Link to="/time" search={{ project, totals: 'all' }} {...props} />}
        >
          See the time
        </Button>
      )}
      {added.entries + added.costs > 0 && (
        <Button
          variant="default"
          renderRoot={(props) => <Link to="/budget" search={{ project }} {...props} />}
        >
          Open the budget
        </Button>
      )}
    </Group>
  );
}
