import { Checkbox, MultiSelect, SimpleGrid, Text } from '@mantine/core';
import { useMutation } from '@tanstack/react-query';
import { LimitPeriod } from '@tutti/events';
import { callTool, useServers } from '../../../api/index.ts';
import { FormDialog, NumberField, readNumber, useForm } from '../../../ui/index.ts';
import { writeDollars } from '../../agents/cost.tsx';
import type { Agent } from '../../agents/reads.ts';

export type Spending = Pick<Agent, 'limits' | 'todayUsd' | 'monthUsd' | 'hasUnpriced'>;
type TypedLimits = Record<LimitPeriod, string>;

function typedLimitsOf({ limits }: Spending): TypedLimits {
  const of = (wanted: LimitPeriod) => writeDollars(limits.find(({ period }) => period === wanted)?.maxUsd);
  return { run: of('run'), day: of('day'), month: of('month') };
}

/** Only those that the person has changed, so that a colleague's change to another stands. */
async function saveLimits(
  holder: { keyId: string } | { projectName: string },
  changes: Partial<TypedLimits>,
) {
  for (const period of LimitPeriod.options) {
    const typed = changes[period];
    if (typed !== undefined)
      await callTool('agent-runs', 'set-agent-limit', {
        ...holder,
        period,
        maxUsd: readNumber(typed) ?? null,
      });
  }
}

function LimitFields({
  values,
  onChange,
}: {
  values: TypedLimits;
  onChange: (changes: Partial<TypedLimits>) => void;
}) {
  return (
    <>
      <SimpleGrid cols={3} spacing="xs">
        {LimitPeriod.options.map((period) => (
          <NumberField
            key={period}
            label={`Limit for a ${period}`}
            placeholder="None"
            leftSection="$"
            min={0}
            data-field={period}
            data-autofocus={period === 'run' || undefined}
            value={values[period]}
            onChange={(typed) => onChange({ [period]: typed })}
          />
        ))}
      </SimpleGrid>
      <Text size="xs" c="dimmed">
        At 80% an agent's person is warned, and at the limit its run is stopped. A run's limit counts its
        whole conversation.
      </Text>
    </>
  );
}

export function AgentDialog({ agent, onClose }: { agent: Agent; onClose: () => void }) {
  const { keyId, name, version, approvalFor, flatSubscription } = agent;
  const form = useForm(`agent:${keyId}`, { ...typedLimitsOf(agent), approvalFor, flatSubscription });
  const tools = useServers()
    .filter((server) => server.name !== 'agent-runs')
    .flatMap((server) => [`${server.name}/*`, ...server.tools.map((tool) => `${server.name}/${tool.name}`)]);
  const write = useMutation({
    async mutationFn() {
      const rules = {
        approvalFor: form.changes.approvalFor,
        flatSubscription: form.changes.flatSubscription,
      };
      if (rules.approvalFor || rules.flatSubscription !== undefined)
        await callTool('agent-runs', 'update-agent', {
          keyId,
          ...rules,
          expectedVersion: version || undefined,
        });
      await saveLimits({ keyId }, form.changes);
      form.clear();
      onClose();
    },
  });
  return (
    <FormDialog
      title={`Limits and rules of ${name}`}
      submitLabel="Save"
      write={write}
      form={form}
      onSubmit={write.mutate}
      onClose={onClose}
    >
      <LimitFields values={form.values} onChange={form.set} />
      <MultiSelect
        label="Tools that need approval"
        description="Such a call waits until its person approves it."
        placeholder="Find a tool"
        data-field="approvalFor"
        searchable
        limit={30}
        nothingFoundMessage="No tool by that name"
        data={[...new Set([...form.values.approvalFor, ...tools])]}
        value={form.values.approvalFor}
        onChange={(rules) => form.set({ approvalFor: rules })}
      />
      <Checkbox
        label="It is on a flat subscription"
        description="From now on its list price counts toward limits, and is not spend."
        checked={form.values.flatSubscription}
        onChange={({ currentTarget }) => form.set({ flatSubscription: currentTarget.checked })}
      />
    </FormDialog>
  );
}

export function ProjectLimitsDialog({
  project,
  onClose,
}: {
  project: Spending & { projectId: string; name: string };
  onClose: () => void;
}) {
  const form = useForm(`agent limits:${project.projectId}`, typedLimitsOf(project));
  const write = useMutation({
    async mutationFn() {
      await saveLimits({ projectName: project.projectId }, form.changes);
      form.clear();
      onClose();
    },
  });
  return (
    <FormDialog
      title={`Agents' limits in ${project.name}`}
      submitLabel="Save"
      write={write}
      form={form}
      onSubmit={write.mutate}
      onClose={onClose}
    >
      <LimitFields values={form.values} onChange={form.set} />
    </FormDialog>
  );
}
