import { Button, Text } from '@mantine/core';
import { useForceUpdate, useInterval } from '@mantine/hooks';
import type { Envelope } from '@tutti/events';
import { type Line, linesOf } from '@tutti/events/sentences';
import { Activity as ActivityIcon, Info } from 'lucide-react';
import { Fragment, useEffect, useState } from 'react';
import { useMe, usePersonName, useProjects } from '../../api/index.ts';
import {
  ActorAvatar,
  doorOf,
  EmptyState,
  formatAge,
  formatInstant,
  Loaded,
  MoreButton,
  Muted,
  Row,
  RowHeading,
  Rows,
  Section,
  useActorName,
  WhyLink,
} from '../../ui/index.ts';
import { MOST_KEPT } from '../events/event-log.ts';
import { useEventLog } from '../events/use-event-log.ts';
import { tallyOf, useLastVisit } from './last-visit.ts';
import { ThingLink } from './thing-link.tsx';

const LINES_AT_ONCE = 14;
/** A working agent publishes usage every few seconds, which would push all else out of the log's first page. */
const ALL_BUT_ROUTINE = '!{agent:usage-*,economics:cost-updated,inbox:*}';

export function Activity() {
  const { log, older } = useEventLog(ALL_BUT_ROUTINE, false);
  const { events = [], hasOlder = false, head } = log.data ?? {};
  const { since, catchUp } = useLastVisit(head);
  const [mostShown, setMostShown] = useState(LINES_AT_ONCE);
  const me = useMe().person.id;
  const nameOf = usePersonName();
  useInterval(useForceUpdate(), 60_000, { autoInvoke: true });

  const oldest = events.at(-1)?.seq ?? 0;
  const isCutShort = since !== undefined && hasOlder && oldest > since.sinceSeq;
  const { mutate: readOlder } = older;
  const mayReadOn = isCutShort && events.length < MOST_KEPT;
  useEffect(() => {
    if (mayReadOn) readOlder(oldest);
  }, [mayReadOn, oldest, readOlder]);

  const isSince = ({ seq }: Envelope) => since !== undefined && seq > since.sinceSeq;
  const isOwn = ({ actor }: Envelope) => actor.id === me && actor.via === 'web';
  const lines = linesOf(events, nameOf);
  const hasNews = lines.some(({ event }) => isSince(event) && !isOwn(event));
  const firstEarlier = hasNews && lines.find(({ event }) => !isSince(event));
  const tally = tallyOf(events.filter(isSince));
  const gist = tally.length > 0 ? `${isCutShort ? 'at least ' : ''}${tally.join(', ')}` : 'small changes';

  return (
    <Section
      flush
      title="Activity"
      description={
        since &&
        (hasNews
          ? `Since you were here (${formatInstant(since.sinceAt)}): ${gist}.`
          : 'Nothing new since you were here.')
      }
      actions={
        hasNews && (
          <Button size="compact-xs" variant="default" onClick={catchUp}>
            Mark as seen
          </Button>
        )
      }
    >
      <Loaded query={log} compact>
        {() =>
          lines.length === 0 ? (
            <EmptyState compact icon={ActivityIcon} title="Nothing has happened lately" />
          ) : (
            <Rows>
              {lines.slice(0, mostShown).map((line) => (
                <Fragment key={line.event.id}>
                  {line === firstEarlier && <RowHeading>Before your last visit</RowHeading>}
                  <ActivityRow {...line} />
                </Fragment>
              ))}
            </Rows>
          )
        }
      </Loaded>
      <MoreButton
        query={{
          hasNextPage: lines.length > mostShown,
          isFetchingNextPage: false,
          fetchNextPage: () => setMostShown(mostShown + 3 * LINES_AT_ONCE),
        }}
      />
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
