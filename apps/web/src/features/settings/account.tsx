import { Button, Group, PasswordInput, Stack, Text, TextInput } from '@mantine/core';
import { useInputState } from '@mantine/hooks';
import { useMutation, useQuery } from '@tanstack/react-query';
import { type FormEvent } from 'react';
import { useMe, useToolMutation } from '../../api/index.ts';
import { changePassword, waysIn } from '../../api/session.ts';
import { NewPassword } from '../../shell/account/new-password.tsx';
import { FormError, Section, toast, useForm } from '../../ui/index.ts';
import { TimeZoneSelect } from './time-zone-select.tsx';

export function Account() {
  const { hasPassword } = useMe();
  const { data: ways } = useQuery(waysIn);
  return (
    <Stack>
      <Profile />
      {ways?.hasPasswords && (
        <Section title="Password" description={hasPassword && 'Changing it signs out your other browsers.'}>
          {hasPassword ? (
            <PasswordForm />
          ) : (
            <Text c="dimmed">
              You have no password. To choose one, you need an invitation, which an admin makes under People.
            </Text>
          )}
        </Section>
      )}
    </Stack>
  );
}

const submitting = (act: () => void) => (event: FormEvent) => {
  event.preventDefault();
  act();
};

function Profile() {
  const { person } = useMe();
  const form = useForm('profile', { name: person.name, timeZone: person.timeZone });
  const save = useToolMutation('workspace', 'update-profile', {
    inlineError: true,
    toast: () => 'Saved your profile',
    onSuccess: form.clear,
  });
  return (
    <Section
      title="Profile"
      description="Your time zone decides which day your work falls on, and when you are reminded."
    >
      <Stack component="form" gap="sm" maw={360} onSubmit={submitting(() => save.mutate(form.changes))}>
        <TextInput label="Name" required withAsterisk={false} {...form.text('name')} />
        <TimeZoneSelect value={form.values.timeZone} onChange={(timeZone) => form.set({ timeZone })} />
        <FormError error={save.error} />
        <Group>
          <Button type="submit" variant="default" loading={save.isPending}>
            Save profile
          </Button>
        </Group>
      </Stack>
    </Section>
  );
}

function PasswordForm() {
  const [current, setCurrent] = useInputState('');
  const [password, setPassword] = useInputState('');
  const change = useMutation({
    mutationFn: changePassword,
    onSuccess() {
      setCurrent('');
      setPassword('');
      toast('Changed your password');
    },
  });
  return (
    <Stack
      component="form"
      gap="sm"
      maw={360}
      onSubmit={submitting(() => change.mutate({ current, password }))}
    >
      <PasswordInput
        label="Current password"
        autoComplete="current-password"
        required
        withAsterisk={false}
        value={current}
        onChange={setCurrent}
      />
      <NewPassword required value={password} onChange={setPassword} />
      <FormError error={change.error} />
      <Group>
        <Button type="submit" variant="default" loading={change.isPending}>
          Change password
        </Button>
      </Group>
    </Stack>
  );
}
