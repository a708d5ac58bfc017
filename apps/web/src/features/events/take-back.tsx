import { Badge, Button, List, Text } from '@mantine/core';
import { Undo2 } from 'lucide-react';
import { type ToolOutput, useToolMutation } from '../../api/index.ts';
import { FormDialog, formatCount, formatNumber } from '../../ui/index.ts';

type Report = ToolOutput<'workspace', 'revert'>;

const MOST_SHOWN = 200;

const PARTS = [
  ['reverted', 'Will be taken back'],
  ['conflicts', 'Will be left alone'],
  ['irreversible', 'Cannot be taken back'],
] as const;

/** Whether a preview leaves anything that could be taken back. */
export const hasWork = (report: Report | undefined) =>
  report?.isPartial ?? (report?.reverted.length ?? 0) > 0;

/** Reverts traces, once the person has seen what that would do. */
export function TakeBack({ traceIds }: { traceIds: string[] }) {
  const preview = useToolMutation('workspace', 'revert');
  const revert = useToolMutation('workspace', 'revert', {
    inlineError: true,
    toast: ({ reverted, conflicts }) =>
      `${formatCount(reverted.length, 'change')} taken back, ${conflicts.length} left alone`,
    onSuccess: () => preview.reset(),
  });
  const mayRevert = hasWork(preview.data);
  return (
    <div>
      <Button
        size="xs"
        variant="default"
        leftSection={<Undo2 size={14} />}
        disabled={traceIds.length === 0}
        loading={preview.isPending}
        onClick={() => preview.mutate({ traceIds, dryRun: true })}
      >
        Take back…
      </Button>
      {preview.data && (
        <FormDialog
          size="lg"
          title="Take work back"
          submitLabel={mayRevert ? 'Take back' : 'OK'}
          write={revert}
          onSubmit={() =>
            mayRevert ? revert.mutate({ traceIds: preview.variables.traceIds }) : preview.reset()
          }
          onClose={preview.reset}
        >
          <UndoReport report={preview.data} />
        </FormDialog>
      )}
    </div>
  );
}

export function UndoReport({ report }: { report: Report }) {
  return (
    <>
      {!hasWork(report) && <Text>Nothing here can be taken back.</Text>}
      {report.isPartial && (
        <Text>
          These are only the latest changes. The earlier ones are taken back too, and whatever has been
          changed or built on since stays.
        </Text>
      )}
      {PARTS.map(([part, title]) => (
        <UndoItems key={part} title={title} items={report[part]} isPartial={report.isPartial} />
      ))}
    </>
  );
}

export function TakenBackMark({ how }: { how: 'all' | 'some' }) {
  return (
    <Badge
      size="sm"
      variant="default"
      tt="none"
      fw={500}
      ml={6}
      flex="none"
      leftSection={<Undo2 size={11} />}
    >
      {how === 'all' ? 'Taken back' : 'Partly taken back'}
    </Badge>
  );
}

interface ItemsProps {
  title: string;
  items: Report['reverted'];
  isPartial?: Report['isPartial'];
}

export function UndoItems({ title, items, isPartial }: ItemsProps) {
  if (items.length === 0) return null;
  return (
    <section aria-label={title}>
      <Text fw={600}>
        {title} ({formatNumber(items.length)}
        {isPartial && ' so far'})
      </Text>
      <List size="sm">
        {items.slice(0, MOST_SHOWN).map(({ description, reason }, index) => (
          <List.Item key={index}>
            {description}{' '}
            {reason && (
              <Text span inherit c="dimmed">
                {reason}
              </Text>
            )}
          </List.Item>
        ))}
        {items.length > MOST_SHOWN && (
          <List.Item>And {formatNumber(items.length - MOST_SHOWN)} more.</List.Item>
        )}
      </List>
    </section>
  );
}
