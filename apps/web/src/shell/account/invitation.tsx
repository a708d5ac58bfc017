import { Button, TextInput } from '@mantine/core';
import { useInputState } from '@mantine/hooks';
import { useMutation, useQuery } from '@tanstack/react-query';
import { acceptInvitation, readInvitation, waysIn } from '../../api/session.ts';
import { FormError } from '../../ui/forms/form-error.tsx';
import { Door, DoorForm } from './door.tsx';
import { NewPassword } from './new-password.tsx';
import { SignOnButton } from './sign-on.tsx';

export default function Invitation({ token }: { token: string }) {
  const invited = useQuery({ queryKey: ['invitation', token], queryFn: () => readInvitation(token) });
  const [password, setPassword] = useInputState('');
  const { mutate, isPending, error } = useMutation({ mutationFn: acceptInvitation });

  const { data: ways } = useQuery(waysIn);

  if (ways?.signOn && !ways.hasPasswords) {
    return (
      <Door title="Welcome to Tutti" hint="You need no password here.">
        <SignOnButton name={ways.signOn} />
      </Door>
    );
  }
  if (invited.error) {
    return (
      <Door title="This link does not work" hint={invited.error.message}>
        <Button component="a" href="/" variant="default">
          Go to sign-in
        </Button>
      </Door>
    );
  }
  if (!invited.data) return null;
  return (
    <Door
      title={`Welcome, ${invited.data.name}`}
      hint="Choose the password that you will sign in to Tutti with."
    >
      <DoorForm onSubmit={() => mutate({ token, password })}>
        <TextInput label="Your handle" autoComplete="username" readOnly value={invited.data.userId} />
        <NewPassword required value={password} onChange={setPassword} />
        <FormError error={error} />
        <Button type="submit" loading={isPending}>
          Save and sign in
        </Button>
      </DoorForm>
    </Door>
  );
}
