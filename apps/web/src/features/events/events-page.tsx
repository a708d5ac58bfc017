import { Button } from '@mantine/core';
import { useNavigate, useSearch } from '@tanstack/react-router';
import { Activity, ArrowUp, ListFilter, Pause, Play } from 'lucide-react';
import { useRef, useState } from 'react';
import { EmptyState, formatCount, Loaded, Page, WithPanel } from '../../ui/index.ts';
import { FailuresNotice } from '../network/failures.tsx';
import { EventList } from './event-list.tsx';
import classes from './events.module.css';
import { globOf, PatternFilter } from './pattern-filter.tsx';
import { TracePanel } from './trace-panel.tsx';
import { MOST_COUNTED, useEventLog } from './use-event-log.ts';

export default function EventsPage() {
  const search = useSearch({ from: '/events' });
  const navigate = useNavigate({ from: '/events' });
  const show = (changes: typeof search) =>
    void navigate({ search: (old) => ({ ...old, ...changes }), replace: true });

  const [paused, setPaused] = useState(false);
  // Rows must not move under someone who has scrolled down to read them.
  const [scrolled, setScrolled] = useState(false);
  const scroller = useRef<HTMLDivElement>(null);
  const { log, older, waiting } = useEventLog(globOf(search.pattern), paused || scrolled);

  function scrollToLatest() {
    scroller.current?.scrollTo({ top: 0 });
    setScrolled(false);
  }

  function follow() {
    scrollToLatest();
    setPaused(false);
  }

  function filter(pattern: string) {
    scrollToLatest();
    show({ pattern: pattern || undefined });
  }

  return (
    <Page
      title="Events"
      layout="fill"
      toolbar={<PatternFilter value={search.pattern ?? ''} onChange={filter} />}
      actions={
        <Button
          size="xs"
          variant="default"
          leftSection={paused ? <Play size={13} /> : <Pause size={13} />}
          onClick={paused ? follow : () => setPaused(true)}
        >
          {paused ? 'Resume' : 'Pause'}
        </Button>
      }
    >
      <FailuresNotice />
      <WithPanel>
        <div className={classes.list}>
          {waiting > 0 && (
            <Button
              className={classes.waiting}
              size="xs"
              radius="xl"
              leftSection={<ArrowUp size={13} />}
              onClick={follow}
            >
              {waiting < MOST_COUNTED ? formatCount(waiting, 'new event') : `${MOST_COUNTED}+ new events`}
            </Button>
          )}
          <Loaded query={log}>
            {(data) =>
              data.events.length === 0 ? (
                <NoEvents pattern={search.pattern} />
              ) : (
                <EventList
                  log={data}
                  selected={search.event}
                  scroller={scroller}
                  older={older}
                  onSelect={({ traceId, seq }) => show({ trace: traceId, event: seq })}
                  onScrolled={setScrolled}
                />
              )
            }
          </Loaded>
        </div>
        {search.trace && (
          <TracePanel
            traceId={search.trace}
            seq={search.event}
            about={search.about}
            onClose={() => show({ trace: undefined, event: undefined, about: undefined })}
          />
        )}
      </WithPanel>
    </Page>
  );
}

function NoEvents({ pattern }: { pattern: string | undefined }) {
  return pattern ? (
    <EmptyState icon={ListFilter} title={`No events match ${pattern}`}>
      A name reads domain:what-happened, and * stands for any text. New matches show as they happen.
    </EmptyState>
  ) : (
    <EmptyState icon={Activity} title="Nothing has happened yet">
      Every change that a person or an agent makes shows here at once. Create a task or log some time to see
      one.
    </EmptyState>
  );
}
