import { ActionIcon, Badge, Button, Tooltip } from '@mantine/core';
import type { Person } from '@tutti/events';
import { Bot, X } from 'lucide-react';
import { z } from 'zod';
import { usePagedTool, useUnsent } from '../../api/index.ts';
import { formatDay, LockMark, MoreButton, Section, TextLink, useIsLocked } from '../../ui/index.ts';
import { useTimeCheck } from './doubts.ts';
import { clock, readDuration, spellDuration } from './duration.ts';
import { DurationInput } from './duration-input.tsx';
import classes from './lines.module.css';
import { Stretch } from './stretch.tsx';
import { SubjectLabel, titleOf } from './subject.tsx';
import { type Draft, useConfirmDraft, useDeleteEntry } from './writes.ts';

const Typed = z.string();

interface DraftsProps {
  person: Person;
  projectName: string | undefined;
  mayEdit: boolean;
}

/** All of a person's drafts, whatever week is on show, so that none is forgotten. */
export function Drafts({ person, projectName, mayEdit }: DraftsProps) {
  const query = usePagedTool('time-tracking', 'list-time-drafts', {
    userId: person.id,
    projectName,
    limit: 10,
  });
  const drafts = query.data?.pages.flatMap((page) => page.drafts) ?? [];
  if (drafts.length === 0) return null;

  return (
    <Section
      title="Drafts to confirm"
      description="Timers measured these, or an agent proposed them. They count for nothing until confirmed."
      flush
    >
      <ul className={classes.list}>
        {drafts.map((draft) => (
          <li key={draft.id} className={classes.line}>
            <div className={classes.what}>
              <SubjectLabel subject={draft} />
              <span className={classes.note}>{remarkOn(draft)}</span>
              {draft.source === 'agent' && <Proposal runId={draft.runId} />}
              {draft.overlaps.length > 0 && (
                <Tooltip label="Another timer ran at the same time. Count that time once.">
                  <Badge size="sm" variant="default" c="var(--warning)" flex="none">
                    Overlaps
                  </Badge>
                </Tooltip>
              )}
              <span className={classes.when}>
                {formatDay(draft.date, { weekday: 'short', day: 'numeric', month: 'short' })}
              </span>
              <Stretch entry={draft} timeZone={person.timeZone} />
            </div>
            {mayEdit ? (
              <Confirmation draft={draft} />
            ) : (
              <span className={classes.length}>{clock(draft.seconds)}</span>
            )}
          </li>
        ))}
      </ul>
      <MoreButton query={query} />
    </Section>
  );
}

function Proposal({ runId }: Pick<Draft, 'runId'>) {
  const text = 'Proposed by an agent';
  return (
    <Badge size="sm" variant="default" flex="none" leftSection={<Bot size={11} />}>
      {runId ? (
        <TextLink to="/agents/runs/$runId" params={{ runId }}>
          {text}
        </TextLink>
      ) : (
        text
      )}
    </Badge>
  );
}

function remarkOn({ source, description, needsDuration, seconds, measuredMinutes }: Draft): string {
  if (source === 'agent') return description;
  const logged = Math.round(measuredMinutes * 60) - seconds;
  if (needsDuration) return 'Over 12 hours: type how long it took';
  if (seconds === 0) return 'All of it is logged already';
  return logged > 0 ? `Less ${spellDuration(logged)} that is logged already` : '';
}

function Confirmation({ draft }: { draft: Draft }) {
  const [typed, setTyped] = useUnsent(`draft:${draft.id}`, Typed);
  const isLocked = useIsLocked()(draft.projectId, draft.date);
  const { check, question } = useTimeCheck();
  const confirm = useConfirmDraft();
  const dismiss = useDeleteEntry();
  const proposal = draft.needsDuration ? 0 : draft.seconds;
  const seconds = typed === undefined ? proposal : readDuration(typed).seconds;
  const entryId = draft.id;

  return (
    <form
      className={classes.confirm}
      onSubmit={(event) => {
        event.preventDefault();
        if (!seconds) return;
        const durationMinutes = typed === undefined ? undefined : seconds / 60;
        check({ ...draft, added: seconds }, () => {
          // The row has gone by then, and a refusal is a toast.
          confirm.mutateAsync({ entryId, durationMinutes }).then(
            () => setTyped(undefined),
            () => {},
          );
        });
      }}
    >
      {question}
      {isLocked ? (
        <>
          <span className={classes.length}>{clock(draft.seconds)}</span>
          <LockMark />
        </>
      ) : (
        <>
          <DurationInput
            aria-label={`Duration of the draft on ${titleOf(draft)}`}
            size="xs"
            w={148}
            placeholder="0:00"
            value={typed ?? (proposal > 0 ? clock(proposal) : '')}
            onChange={setTyped}
          />
          <Button type="submit" size="xs" variant="default" disabled={!seconds}>
            Confirm
          </Button>
        </>
      )}
      <Tooltip label="Dismiss">
        <ActionIcon
          aria-label={`Dismiss the draft on ${titleOf(draft)}`}
          onClick={() => dismiss.mutate({ entryId })}
        >
          <X size={15} />
        </ActionIcon>
      </Tooltip>
    </form>
  );
}
