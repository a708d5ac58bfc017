import { Button, Text } from '@mantine/core';
import { useMutation } from '@tanstack/react-query';
import { Play, Square } from 'lucide-react';
import { useState } from 'react';
import {
  callTool,
  useIsAdmin,
  useIsFullAdmin,
  useIsMember,
  useMe,
  useToolMutation,
} from '../../api/index.ts';
import { FormDialog, formatDollars, NumberField, readNumber, toast, useForm } from '../../ui/index.ts';
import { writeDollars } from './cost.tsx';
import { type Run, type Standing, shareOf } from './reads.ts';

/** A key's person and admins decide about its runs. */
export function useIsInCharge({ userId }: { userId: string }): boolean {
  const { id, role } = useMe().person;
  return role === 'admin' || (role === 'member' && id === userId);
}

/** Stop for a run at work, and Let go on for one that is stopped. */
export function RunControl({ run }: { run: Run }) {
  const [isMember, isInCharge] = [useIsMember(), useIsInCharge(run)];
  if (run.status === 'stopped') return isInCharge && <LetGoOn run={run} />;
  return isMember && (run.status === 'working' || run.status === 'waiting') && <Stop run={run} />;
}

function Stop({ run: { id, agent } }: { run: Run }) {
  const stop = useToolMutation('agent-runs', 'stop-run', { toast: () => `Stopped ${agent}` });
  return (
    <Button
      size="xs"
      variant="default"
      flex="none"
      aria-label={`Stop ${agent}`}
      leftSection={<Square size={9} fill="currentColor" />}
      loading={stop.isPending}
      onClick={() => stop.mutate({ runId: id })}
    >
      Stop
    </Button>
  );
}

const goesOn = ({ agent }: Run) => `${agent} may go on. Prompt its client to continue.`;

function LetGoOn({ run }: { run: Run }) {
  const [isAsking, setAsking] = useState(false);
  const resume = useToolMutation('agent-runs', 'resume-run', { toast: goesOn });
  return (
    <>
      <Button
        size="xs"
        variant="default"
        flex="none"
        leftSection={<Play size={11} />}
        loading={resume.isPending}
        onClick={() => (run.limits.length > 0 ? setAsking(true) : resume.mutate({ runId: run.id }))}
      >
        Let it go on
      </Button>
      {isAsking && <GoOnDialog run={run} onClose={() => setAsking(false)} />}
    </>
  );
}

const fieldOf = ({ of, period }: Standing) => `${of}-${period}`;

function GoOnDialog({ run, onClose }: { run: Run; onClose: () => void }) {
  const [me, isFullAdmin] = [useMe().person, useIsFullAdmin()];
  const maySet = { key: isFullAdmin || me.id === run.userId, project: useIsAdmin() };
  const form = useForm(
    `go on:${run.id}`,
    Object.fromEntries(run.limits.map((limit) => [fieldOf(limit), writeDollars(limit.maxUsd)])),
  );
  const write = useMutation({
    async mutationFn() {
      for (const limit of run.limits) {
        const typed = form.changes[fieldOf(limit)];
        if (typed === undefined) continue;
        const holder =
          limit.of === 'key' ? { keyId: run.keyId } : { projectName: run.projectId ?? undefined };
        await callTool('agent-runs', 'set-agent-limit', {
          ...holder,
          period: limit.period,
          maxUsd: readNumber(typed) ?? null,
        });
      }
      await callTool('agent-runs', 'resume-run', { runId: run.id });
      form.clear();
      toast(goesOn(run));
      onClose();
    },
  });

  return (
    <FormDialog
      title={`Let ${run.agent} go on`}
      submitLabel="Let it go on"
      write={write}
      form={form}
      onSubmit={write.mutate}
      onClose={onClose}
    >
      <Text c="dimmed">{run.stopReason} Leave a limit empty to lift it.</Text>
      {run.limits.map((limit) => (
        <NumberField
          key={fieldOf(limit)}
          label={`${limit.of === 'key' ? "The agent's" : "The project's"} limit for a ${limit.period}`}
          description={adviceOn(limit, maySet[limit.of])}
          inputWrapperOrder={['label', 'input', 'error', 'description']}
          leftSection="$"
          min={0}
          disabled={!maySet[limit.of]}
          data-autofocus={shareOf(limit) >= 1 || undefined}
          {...form.text(fieldOf(limit))}
          onChange={(typed) => form.set({ [fieldOf(limit)]: typed })}
        />
      ))}
    </FormDialog>
  );
}

function adviceOn(limit: Standing, maySet: boolean): string {
  const used = `${formatDollars(limit.spentUsd)} is used.`;
  if (limit.period === 'run')
    return `${used} The count begins again at nothing, so it may use this much more.`;
  if (shareOf(limit) < 1) return used;
  return `${used} ${maySet ? 'Raise the limit above that.' : 'An admin has to raise the limit.'}`;
}
