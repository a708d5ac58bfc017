import { Text } from '@mantine/core';
import { useForceUpdate, useInterval } from '@mantine/hooks';
import { type Line, linesOf } from '@tutti/events/sentences';
import { Activity as ActivityIcon, Info } from 'lucide-react';
import { usePersonName, useProjects } from '../../api/index.ts';
import {
  ActorAvatar,
  doorOf,
  EmptyState,
  formatAge,
  formatInstant,
  Loaded,
  Muted,
  Row,
  Rows,
  Section,
  useActorName,
  WhyLink,
} from '../../ui/index.ts';
import { useEventLog } from '../events/use-event-log.ts';
import { ThingLink } from './thing-link.tsx';

const MOST_SHOWN = 14;
/** A working agent publishes these every few seconds, and they would push all else out of the log's first page. */
const ALL_BUT_USAGE = '!{agent:usage-*,economics:cost-updated}';

export function Activity() {
  const { log } = useEventLog(ALL_BUT_USAGE, false);
  const nameOf = usePersonName();
  useInterval(useForceUpdate(), 60_000, { autoInvoke: true });
  return (
    <Section flush title="Activity">
      <Loaded query={log} compact>
        {({ events }) => {
          const lines = linesOf(events, nameOf).slice(0, MOST_SHOWN);
          if (lines.length === 0)
            return <EmptyState compact icon={ActivityIcon} title="Nothing has happened lately" />;
          return (
            <Rows>
              {lines.map((line) => (
                <ActivityRow key={line.event.id} {...line} />
              ))}
            </Rows>
          );
        }}
      </Loaded>
    </Section>
  );
}

function ActivityRow({ event: { actor, at, projectId, traceId, seq }, sentence, others }: Line) {
  const actorName = useActorName();
  const projects = useProjects({ includeArchived: true });
  const project = projects.length > 1 && projects.find(({ id }) => id === projectId)?.name;
  const { verb, thing, rest, impersonal } = sentence;
  const door = !impersonal && doorOf(actor);

  const who = actor.id === 'anonymous' ? 'Someone' : actorName(actor);
  const context = [door && `through ${door}`, project && `in ${project}`].filter(Boolean).join(', ');

  return (
    <Row
      lead={
        impersonal ? (
          <Info size={20} color="var(--text-muted)" style={{ padding: 2 }} />
        ) : (
          <ActorAvatar actor={actor} />
        )
      }
      end={
        <>
          <Muted title={formatInstant(at)}>{formatAge(at)}</Muted>
          <WhyLink traceId={traceId} seq={seq} />
        </>
      }
    >
      {!impersonal && (
        <Text span inherit fw={500}>
          {who}{' '}
        </Text>
      )}
      {verb} <ThingLink thing={thing} projectId={projectId} />
      {rest && ` ${rest}`}
      {others > 0 && `, and ${others} more`} <Muted>{context}</Muted>
    </Row>
  );
}
