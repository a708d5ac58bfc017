import { Autocomplete, SegmentedControl, Text, Textarea, TextInput } from '@mantine/core';
import { catalog, isEventName } from '@tutti/events';
import { useServers } from '../../api/index.ts';
import { ConditionsField } from './conditions-field.tsx';
import type { Draft } from './draft.ts';
import { payloadFields, valuesIn } from './known-fields.ts';

const NO_TRIGGER = { triggerEvent: undefined, triggerConditions: undefined, schedule: undefined };
const STARTS = [
  { value: 'event', label: 'On an event', trigger: { triggerEvent: '' } },
  { value: 'schedule', label: 'On a schedule', trigger: { schedule: { cron: '0 9 * * MON-FRI' } } },
  { value: 'hand', label: 'By hand', trigger: {} },
];

interface TriggerFormProps {
  draft: Draft;
  onChange: (changes: Partial<Draft>) => void;
}

export function TriggerForm({ draft, onChange }: TriggerFormProps) {
  const { name = '', description = '', triggerEvent, schedule } = draft;
  const otherwise = triggerEvent === undefined ? 'hand' : 'event';
  return (
    <>
      <TextInput
        label="Name"
        data-field="name"
        required
        withAsterisk={false}
        maxLength={200}
        value={name}
        onChange={({ currentTarget }) => onChange({ name: currentTarget.value })}
      />
      <Textarea
        label="Description"
        data-field="description"
        autosize
        value={description}
        onChange={({ currentTarget }) => onChange({ description: currentTarget.value })}
      />
      <SegmentedControl
        aria-label="How it starts"
        data={STARTS}
        value={schedule ? 'schedule' : otherwise}
        onChange={(chosen) =>
          onChange({ ...NO_TRIGGER, ...STARTS.find(({ value }) => value === chosen)?.trigger })
        }
      />
      {triggerEvent !== undefined && <EventFields draft={draft} onChange={onChange} />}
      {schedule && (
        <>
          <TextInput
            label="Schedule"
            data-field="schedule"
            description="As in cron: minute, hour, day of the month, month and weekday."
            required
            withAsterisk={false}
            value={schedule.cron}
            onChange={({ currentTarget }) =>
              onChange({ schedule: { ...schedule, cron: currentTarget.value } })
            }
          />
          <Autocomplete
            label="Time zone"
            placeholder="Your own"
            limit={50}
            data={Intl.supportedValuesOf('timeZone')}
            value={schedule.timeZone ?? ''}
            onChange={(zone) => onChange({ schedule: { ...schedule, timeZone: zone || undefined } })}
          />
        </>
      )}
      {triggerEvent === undefined && !schedule && (
        <Text c="dimmed">It starts from its Run button, or when an agent calls trigger-workflow.</Text>
      )}
    </>
  );
}

function EventFields({ draft, onChange }: TriggerFormProps) {
  const { triggerEvent = '' } = draft;
  const events = new Set(useServers().flatMap(({ publishes }) => publishes));
  return (
    <>
      <Autocomplete
        label="Event"
        data-field="triggerEvent"
        description={
          isEventName(triggerEvent) ? catalog[triggerEvent].description : 'A name, or a glob such as scrum:*'
        }
        required
        withAsterisk={false}
        data={[...events].toSorted()}
        value={triggerEvent}
        onChange={(name) => onChange({ triggerEvent: name })}
      />
      <ConditionsField
        label="Only if all of these hold"
        fields={payloadFields(draft)}
        valuesOf={valuesIn(draft, [])}
        defaultValue={draft.triggerConditions}
        onChange={(triggerConditions) => onChange({ triggerConditions })}
      />
    </>
  );
}
