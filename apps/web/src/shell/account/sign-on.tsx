import { Button } from '@mantine/core';
import { useMutation, useQuery } from '@tanstack/react-query';
import { answerOf, send } from '../../api/http.ts';
import { FormError } from '../../ui/forms/form-error.tsx';
import { Door } from './door.tsx';

/** The page that this tab was on before it went to the provider. */
const WANTED = 'tutti.wanted-page';

async function begin(): Promise<void> {
  const { url } = await answerOf<{ url: string }>(await send('/api/session/sign-on', { method: 'POST' }));
  sessionStorage.setItem(WANTED, location.pathname + location.search);
  location.assign(url);
}

/** The router would read a code such as 0123 as a number, so this takes the address as it arrived. */
async function finish(): Promise<null> {
  const [arrival] = performance.getEntriesByType('navigation');
  const body = {
    query: new URL(arrival?.name ?? location.href).search,
    timeZone: Intl.DateTimeFormat().resolvedOptions().timeZone,
  };
  await send('/api/session/sign-on', { method: 'PUT', body });
  location.replace(location.origin + (sessionStorage.getItem(WANTED) ?? '/'));
  return null;
}

export function SignOnButton({ name }: { name: string }) {
  const { mutate, isPending, error } = useMutation({ mutationFn: begin });
  return (
    <>
      <Button loading={isPending} onClick={() => mutate()}>
        Sign in with {name}
      </Button>
      <FormError error={error} />
    </>
  );
}

/** Where the provider sends the browser back to. A code works once, so it is never sent again. */
export default function SignedOn() {
  const { error } = useQuery({
    queryKey: ['sign-on'],
    queryFn: finish,
    retry: false,
    enabled: ({ state }) => !state.error,
  });
  if (!error) return null;
  return (
    <Door title="You are not signed in" hint={error.message}>
      <Button component="a" href="/" variant="default">
        Go to sign-in
      </Button>
    </Door>
  );
}
