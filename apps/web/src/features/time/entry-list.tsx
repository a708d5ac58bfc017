import { ActionIcon, Badge } from '@mantine/core';
import { Pencil, Trash2 } from 'lucide-react';
import { useState } from 'react';
import { formatDay, LockMark, Section, useIsLocked } from '../../ui/index.ts';
import { WhyButton } from '../events/why-button.tsx';
import { clock } from './duration.ts';
import { EntryDialog } from './entry-dialog.tsx';
import classes from './lines.module.css';
import { APPROVED, secondsOf } from './rows.ts';
import { Stretch } from './stretch.tsx';
import { AgentBadge, SubjectLabel, titleOf } from './subject.tsx';
import { type Entry, useDeleteEntry } from './writes.ts';

interface EntryListProps {
  /** Newest first. */
  entries: Entry[];
  timeZone: string;
  mayEdit: boolean;
  /** The projects in which approval has locked this week. */
  approvedIn: string[];
}

export function EntryList({ entries, timeZone, mayEdit, approvedIn }: EntryListProps) {
  const [editing, setEditing] = useState<Entry>();
  const remove = useDeleteEntry();
  const isDayLocked = useIsLocked();
  const isApproved = ({ workedBy, projectId }: Entry) =>
    workedBy === 'person' && approvedIn.includes(projectId);
  const isLocked = (entry: Entry) =>
    entry.isSettled ?? (isApproved(entry) || isDayLocked(entry.projectId, entry.date));
  function whyLocked(entry: Entry) {
    if (entry.isSettled) return 'Billed or written off. An admin can free it under Billing.';
    return isApproved(entry) ? APPROVED : undefined;
  }
  const days = [...new Set(entries.map(({ date }) => date))];

  return (
    <Section title="Entries" flush>
      {days.map((day) => {
        const ofDay = entries.filter(({ date }) => date === day);
        return (
          <div key={day}>
            <h3 className={classes.day} data-editable={mayEdit || undefined}>
              <span>{formatDay(day, { weekday: 'long', day: 'numeric', month: 'long' })}</span>
              <span>{clock(secondsOf(ofDay.filter(({ workedBy }) => workedBy === 'person')))}</span>
            </h3>
            <ul className={classes.list}>
              {ofDay.map((entry) => (
                <li key={entry.id} className={classes.line}>
                  <div className={classes.what}>
                    <SubjectLabel subject={entry} />
                    <span className={classes.note} title={entry.description}>
                      {entry.description}
                    </span>
                    {entry.workedBy === 'agent' && <AgentBadge />}
                    {!entry.billable && (
                      <Badge size="sm" color="gray" flex="none">
                        Not billable
                      </Badge>
                    )}
                    <Stretch entry={entry} timeZone={timeZone} />
                  </div>
                  <WhyButton id={entry.id} origin="time:entry-logged" />
                  <span className={classes.length}>{clock(entry.seconds)}</span>
                  {mayEdit && isLocked(entry) && (
                    <div className={classes.locked}>
                      <LockMark why={whyLocked(entry)} />
                    </div>
                  )}
                  {mayEdit && !isLocked(entry) && (
                    <div className={classes.actions}>
                      <ActionIcon
                        aria-label={`Edit ${clock(entry.seconds)} on ${titleOf(entry)}`}
                        onClick={() => setEditing(entry)}
                      >
                        <Pencil size={14} />
                      </ActionIcon>
                      <ActionIcon
                        aria-label={`Delete ${clock(entry.seconds)} on ${titleOf(entry)}`}
                        onClick={() => remove.mutate({ entryId: entry.id })}
                      >
                        <Trash2 size={14} />
                      </ActionIcon>
                    </div>
                  )}
                </li>
              ))}
            </ul>
          </div>
        );
      })}
      {editing && (
        <EntryDialog
          entry={entries.find(({ id }) => id === editing.id) ?? editing}
          userId={editing.userId}
          date={editing.date}
          onClose={() => setEditing(undefined)}
        />
      )}
    </Section>
  );
}
