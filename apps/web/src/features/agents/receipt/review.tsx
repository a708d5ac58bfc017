import { Button, Group, Stack, Text, Textarea } from '@mantine/core';
import { useMutation } from '@tanstack/react-query';
import type { ReviewDecision } from '@tutti/events';
import { Check, CornerUpLeft, Undo2 } from 'lucide-react';
import type { ReactNode } from 'react';
import {
  hasCode,
  type ToolOutput,
  useIsMember,
  usePersonName,
  useToolMutation,
  useUnsentText,
} from '../../../api/index.ts';
import { FormError, Section, toastError } from '../../../ui/index.ts';
import { UndoItems } from '../../events/take-back.tsx';
import { UnsentWords } from '../answering.tsx';
import { useIsInCharge } from '../controls.tsx';
import type { Run } from '../reads.ts';
import classes from './receipt.module.css';
import { reopenReview, reviewed } from './reopening.ts';

type Report = ToolOutput<'agent-runs', 'review-run'>;

const VERDICTS = {
  accept: 'accepted this run',
  'send-back': 'sent this run back',
  'take-back': 'took this run back',
};

export function Review({ run }: { run: Run }) {
  const [isMember, isInCharge] = [useIsMember(), useIsInCharge(run)];
  const [note, setNote] = useUnsentText(`review of ${run.id}`);
  const write = useToolMutation('agent-runs', 'review-run', {
    inlineError: true,
    toast: (_, { decision }) => reviewed(run.id, decision),
    onSuccess: () => setNote(''),
  });

  if (run.review) {
    const report =
      run.review.decision === 'take-back' && write.variables?.decision === 'take-back'
        ? write.data
        : undefined;
    return (
      <Verdict runId={run.id} review={run.review}>
        {report && <TakeBackReport report={report} />}
        {hasCode(write.error, 'conflict') && (
          <Text c="dimmed">That came before your review, which was not recorded.</Text>
        )}
        {note.trim() && !write.isPending && (
          <UnsentWords text={note} onDiscard={() => setNote('')}>
            Your note was not sent.
          </UnsentWords>
        )}
      </Verdict>
    );
  }

  const hasTask = run.tasks.length > 0;
  const isAtWork = run.status === 'working' || run.status === 'waiting';
  if (!isMember || isAtWork || (!hasTask && run.changeCount === 0)) return null;

  const deciding = (decision: ReviewDecision) => ({
    loading: write.isPending && write.variables.decision === decision,
    onClick: () => write.isPending || write.mutate({ runId: run.id, decision, note }),
  });
  return (
    <Section
      title="Review"
      description={
        hasTask &&
        'Accepting moves its task to Done. Sending it back returns the task to To do, with your note.'
      }
    >
      <Stack gap="xs">
        <Textarea
          autosize
          minRows={2}
          dir="auto"
          aria-label="Note"
          placeholder={hasTask ? 'A note for the next run on this task' : 'A note'}
          readOnly={write.isPending}
          value={note}
          onChange={(event) => setNote(event.currentTarget.value)}
        />
        <FormError error={write.error} />
        <Group gap="xs">
          <Button leftSection={<Check size={14} />} {...deciding('accept')}>
            Accept
          </Button>
          {hasTask && (
            <Button variant="default" leftSection={<CornerUpLeft size={14} />} {...deciding('send-back')}>
              Send back
            </Button>
          )}
          {isInCharge && (
            <Button
              variant="default"
              c="var(--danger)"
              ml="auto"
              leftSection={<Undo2 size={14} />}
              {...deciding('take-back')}
            >
              Take it all back
            </Button>
          )}
        </Group>
      </Stack>
    </Section>
  );
}

function Verdict({
  runId,
  review,
  children,
}: {
  runId: string;
  review: NonNullable<Run['review']>;
  children: ReactNode;
}) {
  const nameOf = usePersonName();
  const reopen = useMutation({ mutationFn: () => reopenReview(runId), onError: toastError });
  const undo = useIsInCharge(review) && (
    <Button size="xs" variant="default" loading={reopen.isPending} onClick={() => reopen.mutate()}>
      Undo the review
    </Button>
  );
  return (
    <Section title="Review" actions={undo}>
      <Stack gap="xs">
        <output>
          <b>{nameOf(review.userId)}</b> {VERDICTS[review.decision]}.
        </output>
        {review.note && (
          <p className={classes.prose} dir="auto">
            {review.note}
          </p>
        )}
        {children}
      </Stack>
    </Section>
  );
}

function TakeBackReport({ report: { conflicts, irreversible } }: { report: Report }) {
  const isWhole = conflicts.length + irreversible.length === 0;
  return (
    <>
      <Text c="dimmed">
        {isWhole ? 'All its changes were taken back' : 'Its changes were taken back, but for those below'}.
        Its cost stays, and so does what it did outside Tutti, such as to files.
      </Text>
      <UndoItems title="Left alone" items={conflicts} />
      <UndoItems title="Cannot be taken back" items={irreversible} />
    </>
  );
}
