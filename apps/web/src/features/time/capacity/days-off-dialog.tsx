import { Group, Radio, SimpleGrid, TextInput } from '@mantine/core';
import { useIsAdmin, useMe, useToolMutation } from '../../../api/index.ts';
import { FormDialog, formatCount, PersonPicker, useForm } from '../../../ui/index.ts';
import { closing } from '../../billing/answers.ts';

export function DaysOffDialog({ date, onClose }: { date: string; onClose: () => void }) {
  const me = useMe().person.id;
  const form = useForm('days-off', { userId: me, startDate: date, endDate: '', as: 'off' }, { isNew: true });
  const { userId, startDate, endDate, as } = form.values;
  const write = useToolMutation('time-tracking', 'set-days-off', {
    ...closing(form, onClose),
    toast: ({ dates }, { off }) =>
      `${off ? 'Added' : 'Removed'} ${formatCount(dates.length, 'day off', 'days off')}`,
  });
  const save = () => write.mutate({ userId, startDate, endDate: endDate || undefined, off: as === 'off' });
  return (
    <FormDialog
      title="Days off"
      submitLabel="Save"
      write={write}
      form={form}
      onSubmit={save}
      onClose={onClose}
    >
      {useIsAdmin() && (
        <PersonPicker
          label="Person"
          clearable={false}
          value={userId}
          onChange={(chosen) => form.set({ userId: chosen ?? me })}
        />
      )}
      <SimpleGrid cols={2} spacing="sm">
        <TextInput
          label="First day"
          type="date"
          required
          withAsterisk={false}
          data-autofocus
          {...form.text('startDate')}
        />
        <TextInput label="Last day" type="date" min={startDate} {...form.text('endDate')} />
      </SimpleGrid>
      <Radio.Group label="These are" value={as} onChange={(chosen) => form.set({ as: chosen })}>
        <Group mt={4}>
          <Radio value="off" label="Days off" />
          <Radio value="working" label="Working days again" />
        </Group>
      </Radio.Group>
    </FormDialog>
  );
}
