import { Checkbox, Select, SimpleGrid, TextInput } from '@mantine/core';
import { useEffect, useEffectEvent, useRef } from 'react';
import { useProjects, useToolMutation } from '../../api/index.ts';
import { FormDialog, formatDay, useForm } from '../../ui/index.ts';
import { useTimeCheck } from './doubts.ts';
import { editable, readDuration, spellDuration } from './duration.ts';
import { DurationInput } from './duration-input.tsx';
import { argumentsFor, type Subject } from './subject.tsx';
import { SubjectPicker } from './subject-picker.tsx';
import type { Entry } from './writes.ts';

interface EntryDialogProps {
  /** The entry to edit. Without it, a new one is logged. */
  entry?: Entry;
  userId: string;
  date: string;
  onClose: () => void;
}

interface Fields {
  subject: Subject | null;
  duration: string;
  date: string;
  description: string;
  /** Null until the person chooses. */
  billable: boolean | null;
}

function fieldsOf({ projectId, taskId, taskTitle, activity, seconds, date, description }: Entry): Fields {
  const subject = { projectId, taskId, taskTitle, activity };
  return { subject, duration: editable(seconds), date, description, billable: null };
}

export function EntryDialog({ entry, userId, date: firstDate, onClose }: EntryDialogProps) {
  const projects = useProjects();
  const form = useForm<Fields>(
    `time:${entry?.id ?? `new:${userId}`}`,
    entry
      ? fieldsOf(entry)
      : { subject: null, duration: '', date: firstDate, description: '', billable: null },
    { isNew: !entry },
  );
  const { subject, duration, date, description, billable } = form.values;
  const { check, question } = useTimeCheck();

  const bills = (projectId: string | undefined) =>
    projects.find(({ id }) => id === projectId)?.billable ?? true;
  const projectBills = bills(subject?.projectId);
  const usuallyBillable = entry && bills(entry.projectId) === projectBills ? entry.billable : projectBills;

  const options = {
    inlineError: true,
    onSuccess() {
      form.clear();
      onClose();
    },
  };
  const update = useToolMutation('time-tracking', 'update-time-entry', options);
  const log = useToolMutation('time-tracking', 'log-time', {
    ...options,
    toast: (logged) => `Logged ${spellDuration(logged.seconds)} on ${formatDay(logged.date)}`,
  });

  // A quick typist submits while the search for their task is still under way.
  const isAhead = useRef(false);
  const catchUp = useEffectEvent(() => isAhead.current && save());
  useEffect(() => {
    if (subject) catchUp();
  }, [subject]);

  function save() {
    const { seconds } = readDuration(duration, { before: entry?.seconds });
    isAhead.current = !subject;
    if (!subject || !seconds) return;
    const isNewDate = date !== entry?.date;
    const added = entry?.workedBy === 'agent' ? 0 : seconds - (isNewDate ? 0 : entry.seconds);
    check({ userId, date, added, isNewDate }, () => write(subject, seconds / 60));
  }

  function write(chosen: Subject, durationMinutes: number) {
    const fields = { durationMinutes, date, description, billable: billable ?? undefined };
    if (!entry) return log.mutate({ ...fields, ...argumentsFor(chosen), userId });

    // The task is sent only if it changed, since the board may have deleted it by now.
    const taskId = chosen.taskId === entry.taskId ? undefined : chosen.taskId;
    const { projectId: projectName, activity } = chosen;
    return update.mutate({
      ...fields,
      projectName,
      taskId,
      activity,
      entryId: entry.id,
      expectedVersion: entry.version,
    });
  }

  return (
    <FormDialog
      title={entry ? 'Edit time' : 'Log time'}
      submitLabel={entry ? 'Save' : 'Log time'}
      write={entry ? update : log}
      form={form}
      onSubmit={save}
      onClose={onClose}
    >
      <SubjectPicker
        label="Task or activity"
        required
        withAsterisk={false}
        data-autofocus={!entry || undefined}
        data-field="subject taskId activity"
        value={subject ?? undefined}
        onChange={(chosen) => form.set({ subject: chosen })}
      />
      {subject && !subject.taskTitle && projects.length > 1 && (
        <Select
          label="Project"
          data-field="projectName"
          allowDeselect={false}
          data={projects.map(({ id, name }) => ({ value: id, label: name }))}
          value={subject.projectId}
          onChange={(projectId) => form.set({ subject: { ...subject, projectId: projectId ?? undefined } })}
        />
      )}
      <SimpleGrid cols={{ base: 1, xs: 2 }} spacing="sm">
        <DurationInput
          label="Duration"
          required
          withAsterisk={false}
          data-autofocus={entry && true}
          value={duration}
          before={entry?.seconds}
          data-field="duration durationMinutes"
          onChange={(typed) => form.set({ duration: typed })}
        />
        <TextInput label="Date" type="date" required withAsterisk={false} {...form.text('date')} />
      </SimpleGrid>
      <TextInput label="Note" maxLength={2_000} {...form.text('description')} />
      <Checkbox
        label="Billable"
        checked={billable ?? usuallyBillable}
        onChange={(event) => form.set({ billable: event.target.checked })}
      />
      {question}
    </FormDialog>
  );
}
