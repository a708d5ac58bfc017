import { Anchor, Button, Code, Divider, PasswordInput, TextInput } from '@mantine/core';
import { useInputState } from '@mantine/hooks';
import { useMutation, useMutationState, useQuery } from '@tanstack/react-query';
import { useState } from 'react';
import { signIn, signInWithPassword, waysIn } from '../../api/session.ts';
import { FormError } from '../../ui/forms/form-error.tsx';
import { Door, DoorForm } from './door.tsx';
import { ResetPassword } from './reset-password.tsx';
import { SignOnButton } from './sign-on.tsx';

export default function SignIn() {
  const { data: ways, isPending } = useQuery(waysIn);
  const [hasForgotten, setHasForgotten] = useState(false);
  const hasPasswords = ways?.hasPasswords ?? true;
  if (isPending) return null;
  if (hasForgotten) return <ResetPassword onBack={() => setHasForgotten(false)} />;
  return (
    <Door
      title="Sign in to Tutti"
      hint={
        !ways?.signOn &&
        `If you have no password${ways?.canReset ? '' : ', or forgot it'}, ask an admin for a link.`
      }
    >
      {ways?.signOn && <SignOnButton name={ways.signOn} />}
      {ways?.signOn && hasPasswords && <Divider label="or, with a password" />}
      {hasPasswords && <ByPassword />}
      {ways?.canReset && (
        <Anchor component="button" size="sm" onClick={() => setHasForgotten(true)}>
          Forgot your password?
        </Anchor>
      )}
      <Divider label="or, as the owner" />
      <ByLink />
    </Door>
  );
}

function ByPassword() {
  const [name, setName] = useInputState('');
  const [password, setPassword] = useInputState('');
  const { mutate, isPending, error } = useMutation({ mutationFn: signInWithPassword });
  return (
    <DoorForm onSubmit={() => mutate({ name, password })}>
      <TextInput
        label="E-mail or handle"
        autoComplete="username"
        autoCapitalize="none"
        required
        withAsterisk={false}
        value={name}
        onChange={setName}
      />
      <PasswordInput
        label="Password"
        autoComplete="current-password"
        required
        withAsterisk={false}
        value={password}
        onChange={setPassword}
      />
      <FormError error={error} />
      <Button type="submit" loading={isPending}>
        Sign in
      </Button>
    </DoorForm>
  );
}

function ByLink() {
  const [typed, setTyped] = useInputState('');
  const { mutate, isPending } = useMutation(signIn);
  const attempts = useMutationState({ filters: { mutationKey: signIn.mutationKey } });
  return (
    <DoorForm onSubmit={() => mutate(tokenIn(typed.trim()))}>
      <TextInput
        label="Sign-in link or token"
        description={
          <>
            <Code>tutti serve</Code> prints it when it starts.
          </>
        }
        type="password"
        autoComplete="off"
        required
        withAsterisk={false}
        value={typed}
        onChange={setTyped}
      />
      <FormError error={attempts.at(-1)?.error ?? null} />
      <Button type="submit" variant="default" loading={isPending}>
        Use the link
      </Button>
    </DoorForm>
  );
}

function tokenIn(linkOrToken: string): string {
  return new URLSearchParams(linkOrToken.split('#')[1]).get('token') ?? linkOrToken;
}
