import { Button, TextInput } from '@mantine/core';
import { useInputState } from '@mantine/hooks';
import { useMutation } from '@tanstack/react-query';
import { requestReset } from '../../api/session.ts';
import { FormError } from '../../ui/forms/form-error.tsx';
import { Door, DoorForm } from './door.tsx';

export function ResetPassword({ onBack }: { onBack: () => void }) {
  const [name, setName] = useInputState('');
  const { mutate, isPending, isSuccess, error } = useMutation({ mutationFn: requestReset });
  const back = (
    <Button variant="default" onClick={onBack}>
      Back to sign-in
    </Button>
  );

  if (isSuccess) {
    return (
      <Door
        title="Look in your mail"
        hint={`If ${name.trim()} has a password and an e-mail address here, a link is on its way. It works for an hour.`}
      >
        {back}
      </Door>
    );
  }
  return (
    <Door title="Reset your password" hint="Tutti e-mails you a link to choose a new one.">
      <DoorForm onSubmit={() => mutate({ name })}>
        <TextInput
          label="E-mail or handle"
          autoComplete="username"
          autoCapitalize="none"
          required
          withAsterisk={false}
          value={name}
          onChange={setName}
        />
        <FormError error={error} />
        <Button type="submit" loading={isPending}>
          Send the link
        </Button>
        {back}
      </DoorForm>
    </Door>
  );
}
