import { Checkbox, Group, SimpleGrid, TextInput } from '@mantine/core';
import { useToolMutation } from '../../../api/index.ts';
import { FormDialog, formatDay, NumberField, readNumber, useForm, writeNumber } from '../../../ui/index.ts';
import { closing } from '../../billing/answers.ts';
import { daysOfWeek } from '../periods.ts';

interface CapacityDialogProps {
  person: { userId: string; name: string; weeklyHours: number; workDays: number[] };
  from: string;
  onClose: () => void;
}

export function CapacityDialog({
  person: { userId, name, weeklyHours, workDays },
  from,
  onClose,
}: CapacityDialogProps) {
  const form = useForm(`capacity:${userId}`, {
    weeklyHours: writeNumber(weeklyHours),
    workDays: workDays.map(String),
    from,
  });
  const write = useToolMutation('time-tracking', 'set-capacity', closing(form, onClose));
  const { values } = form;
  const save = () =>
    write.mutate({
      userId,
      weeklyHours: readNumber(values.weeklyHours) ?? weeklyHours,
      workDays: values.workDays.map(Number),
      from: values.from || null,
    });
  return (
    <FormDialog
      title={`Capacity of ${name}`}
      submitLabel="Save"
      write={write}
      form={form}
      onSubmit={save}
      onClose={onClose}
    >
      <SimpleGrid cols={2} spacing="sm">
        <NumberField
          label="Hours a week"
          required
          withAsterisk={false}
          data-autofocus
          min={0}
          max={168}
          {...form.text('weeklyHours')}
          onChange={(typed) => form.set({ weeklyHours: typed })}
        />
        <TextInput label="From" type="date" {...form.text('from')} />
      </SimpleGrid>
      <Checkbox.Group
        label="Working days"
        value={values.workDays}
        onChange={(chosen) => form.set({ workDays: chosen })}
      >
        <Group mt={4} gap="sm">
          {daysOfWeek(from).map((day, index) => (
            <Checkbox key={day} value={String(index + 1)} label={formatDay(day, { weekday: 'short' })} />
          ))}
        </Group>
      </Checkbox.Group>
    </FormDialog>
  );
}
