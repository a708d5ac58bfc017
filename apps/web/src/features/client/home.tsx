import { Progress } from '@mantine/core';
import { FolderOpen, MessageSquare } from 'lucide-react';
import type { ReactNode } from 'react';
import { type ToolOutput, useIsRunning, usePagedTool, useTool } from '../../api/index.ts';
import {
  EmptyState,
  formatAge,
  formatDay,
  formatDayRange,
  formatMoney,
  Loaded,
  MoreButton,
  Muted,
  Row,
  Rows,
  Section,
} from '../../ui/index.ts';
import { StatusBadge } from '../billing/status-badge.tsx';
import { STATUS_NAMES, StatusIcon } from '../board/work/marks.tsx';
import { gistOf } from '../writing/gist.ts';
import classes from './client.module.css';
import { useUnread } from './news.ts';

type Project = ToolOutput<'scrum-board', 'get-client-progress'>['projects'][number];

const To = ({ id, children }: { id: string; children: ReactNode }) => (
  <a href={`#${id}`} className={classes.link} dir="auto">
    {children}
  </a>
);

export function Home() {
  const [hasBoard, hasBilling] = [useIsRunning('scrum-board'), useIsRunning('project-economics')];
  const progress = useTool('scrum-board', 'get-client-progress', {}, { enabled: hasBoard });
  const title = progress.data?.projects[0]?.client ?? 'Your projects';
  return (
    <>
      <title>{`${title} · Tutti`}</title>
      <h1>{title}</h1>
      <News />
      {hasBoard && (
        <Loaded query={progress}>
          {({ projects }) =>
            projects.length > 0 ? (
              projects.map((project) => <ProjectCard key={project.id} project={project} />)
            ) : (
              <EmptyState icon={FolderOpen} title="No project is under way">
                It shows here as soon as the team begins.
              </EmptyState>
            )
          }
        </Loaded>
      )}
      {hasBilling && <Statements />}
    </>
  );
}

function News() {
  const unread = useUnread();
  if (unread.length === 0) return null;
  return (
    <Section title="New for you" flush>
      <Rows>
        {unread.map(({ id, about, title, summary, at, entries }) => (
          <Row
            key={id}
            lead={<MessageSquare size={15} color="var(--accent)" />}
            detail={<span className={classes.gist}>{`${summary}: ${gistOf(entries[0]?.text ?? '')}`}</span>}
            end={<Muted>{formatAge(at)}</Muted>}
          >
            <To id={about}>{title}</To>
          </Row>
        ))}
      </Rows>
    </Section>
  );
}

function ProjectCard({ project }: { project: Project }) {
  const { id, name, planned, underWay, done, percentDone, sprintEndsOn } = project;
  const query = usePagedTool('scrum-board', 'list-shared-items', { projectName: id });
  const items = query.data?.pages.flatMap((page) => page.items);
  const facts = [`${done} done`, `${underWay} under way`, `${planned} planned`];
  return (
    <Section
      title={name}
      description={sprintEndsOn && `This sprint ends on ${formatDay(sprintEndsOn)}`}
      flush
    >
      <div className={classes.progress}>
        <Progress size="sm" value={percentDone} aria-label="Tasks done" />
        <b>{percentDone}%</b>
        <Muted>Tasks: {facts.join(' · ')}</Muted>
      </div>
      <Rows>
        {items?.length === 0 && (
          <Row>
            <Muted>The team has not shared any of its work yet.</Muted>
          </Row>
        )}
        {items?.map(({ id: itemId, title, status, dueDate }) => (
          <Row
            key={itemId}
            lead={<StatusIcon status={status} />}
            detail={dueDate && status !== 'done' && `Due ${formatDay(dueDate)}`}
            end={<Muted>{STATUS_NAMES[status]}</Muted>}
          >
            <To id={itemId}>{title}</To>
          </Row>
        ))}
      </Rows>
      <MoreButton query={query} />
    </Section>
  );
}

function Statements() {
  const query = usePagedTool('project-economics', 'list-statements', {});
  const statements = query.data?.pages.flatMap((page) => page.statements) ?? [];
  if (statements.length === 0) return null;
  return (
    <Section title="Statements" flush>
      <Rows>
        {statements.map(({ id, number, startDate, endDate, total, currency, status }) => (
          <Row
            key={id}
            detail={formatDayRange(startDate, endDate)}
            end={
              <>
                {formatMoney(total, currency)} <StatusBadge status={status} />
              </>
            }
          >
            <To id={id}>{number}</To>
          </Row>
        ))}
      </Rows>
      <MoreButton query={query} />
    </Section>
  );
}
