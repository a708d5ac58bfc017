import { Button, Checkbox, Group, Radio, Text, TextInput } from '@mantine/core';
import { ItemKind, MarkKind } from '@tutti/events';
import { useState } from 'react';
import { callTool, usePagedTool, useProjects, useToolMutation } from '../../api/index.ts';
import {
  ConfirmDialog,
  FormDialog,
  formatCount,
  formatDay,
  formatDayRange,
  MoreButton,
  Row,
  Rows,
  Section,
  useForm,
} from '../../ui/index.ts';
import { closing, formatHours, type Scope } from './answers.ts';

const WAYS = { 'billed-elsewhere': 'Billed elsewhere', 'written-off': 'Written off' };
const KINDS: Record<ItemKind, string> = {
  time: 'Time',
  expense: 'Expenses',
  fee: 'Fees',
  usage: "Agents' usage",
};

export function Marks() {
  const query = usePagedTool('project-economics', 'list-work-marks', { limit: 8 });
  const projects = useProjects({ includeArchived: true });
  const [markId, setMarkId] = useState<string>();
  const close = () => setMarkId(undefined);
  const reopen = useToolMutation('project-economics', 'reopen-work', { inlineError: true, onSuccess: close });
  const marks = query.data?.pages.flatMap((page) => page.marks) ?? [];
  if (marks.length === 0) return null;
  return (
    <Section title="Billed elsewhere or written off" flush>
      <Rows>
        {marks.map(({ id, as, projectId, startDate, endDate, itemCount, hours, note }) => {
          const days =
            startDate === '1970-01-01' ? `Up to ${formatDay(endDate)}` : formatDayRange(startDate, endDate);
          const facts = [days, formatCount(itemCount, 'item'), hours > 0 && `${formatHours(hours)} h`, note];
          const action = (
            <Button size="compact-xs" variant="default" onClick={() => setMarkId(id)}>
              Reopen
            </Button>
          );
          return (
            <Row key={id} detail={facts.filter(Boolean).join(' · ')} end={action}>
              {WAYS[as]} in {projects.find((project) => project.id === projectId)?.name}
            </Row>
          );
        })}
      </Rows>
      <MoreButton query={query} />
      {markId && (
        <ConfirmDialog
          title="Reopen this work?"
          confirmLabel="Reopen"
          write={reopen}
          onConfirm={() => reopen.mutate({ markId })}
          onClose={close}
        >
          It becomes unbilled, so it can be edited, and a statement will offer it.
        </ConfirmDialog>
      )}
    </Section>
  );
}

interface MarkDialogProps {
  scope: Scope;
  /** One item to mark, whose day may lie before the period. Without it, the period's work is meant. */
  item?: { itemId: string; date: string | null; title: string } | undefined;
  onClose: () => void;
}

export function MarkDialog({
  scope: { client, projectName, startDate, endDate },
  item,
  onClose,
}: MarkDialogProps) {
  const form = useForm(
    'mark-work',
    { as: item ? 'written-off' : 'billed-elsewhere', kinds: ['time'], note: '' },
    { isNew: true },
  );
  const { as, kinds, note } = form.values;
  const write = useToolMutation('project-economics', 'mark-work', {
    ...closing(form, onClose),
    toast: ({ marks }) => ({
      message: `Marked ${formatCount(
        marks.reduce((sum, { itemCount }) => sum + itemCount, 0),
        'item',
      )}`,
      undo: () =>
        Promise.all(marks.map(({ id }) => callTool('project-economics', 'reopen-work', { markId: id }))),
    }),
  });
  const which = item
    ? { itemIds: [item.itemId], startDate: item.date ?? startDate, endDate: item.date ?? endDate }
    : { kinds: ItemKind.options.filter((kind) => kinds.includes(kind)), startDate, endDate };
  return (
    <FormDialog
      title="Do not bill this"
      submitLabel="Mark"
      write={write}
      form={form}
      onClose={onClose}
      onSubmit={() => write.mutate({ client, projectName, ...which, as: MarkKind.parse(as), note })}
    >
      <Text c="dimmed">
        No statement will offer{' '}
        {item ? `“${item.title}”` : `the unbilled work of ${formatDayRange(startDate, endDate)}`}, and no one
        can edit it until it is reopened.
      </Text>
      <Radio.Group label="It is" value={as} onChange={(way) => form.set({ as: way })}>
        <Group mt={4}>
          {MarkKind.options.map((way) => (
            <Radio key={way} value={way} label={WAYS[way]} />
          ))}
        </Group>
      </Radio.Group>
      {!item && (
        <Checkbox.Group label="What" value={kinds} onChange={(chosen) => form.set({ kinds: chosen })}>
          <Group mt={4}>
            {ItemKind.options.map((kind) => (
              <Checkbox key={kind} value={kind} label={KINDS[kind]} />
            ))}
          </Group>
        </Checkbox.Group>
      )}
      <TextInput
        label="Note"
        placeholder="Such as the other invoice's number"
        maxLength={500}
        {...form.text('note')}
      />
    </FormDialog>
  );
}
