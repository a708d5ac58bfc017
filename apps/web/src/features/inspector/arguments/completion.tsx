import { Autocomplete } from '@mantine/core';
import { useDebouncedValue } from '@mantine/hooks';
import { keepPreviousData, useQuery } from '@tanstack/react-query';
import { createContext, useState } from 'react';
import type { Session } from '../connection/session.ts';
import { withoutSecrets } from '../kept/history.ts';
import type { Offer } from '../offers.ts';
import { asText, type ControlProps } from './controls.tsx';
import type { Arguments } from './fields.ts';

interface Completing {
  session: Session;
  offer: Offer;
  args: Arguments;
}

/** Set around the form of a prompt or a template, whose server may suggest values. */
export const CompletionContext = createContext<Completing | undefined>(undefined);

export function CompletedControl({ path, value, onChange, session, offer, args }: ControlProps & Completing) {
  const [focused, setFocused] = useState(false);
  const [typed] = useDebouncedValue(asText(value), 150);
  const { [path]: _own, ...others } = withoutSecrets(offer, args);
  const params = {
    ref:
      offer.kind === 'prompt'
        ? { type: 'ref/prompt', name: offer.name }
        : { type: 'ref/resource', uri: offer.name },
    argument: { name: path, value: typed },
    context: {
      arguments: Object.fromEntries(Object.entries(others).map(([name, other]) => [name, asText(other)])),
    },
  };
  // A server that cannot complete leaves a plain field.
  const { data } = useQuery({
    queryKey: ['inspector', 'completion', offer.server, params],
    queryFn: () => session.request(offer.server, 'completion/complete', params),
    enabled: focused,
    placeholderData: keepPreviousData,
    gcTime: 0,
  });
  return (
    <Autocomplete
      aria-label={path}
      data={[...new Set(data?.completion.values)]}
      filter={({ options }) => options}
      value={asText(value)}
      onChange={(text) => onChange(text || undefined)}
      onFocus={() => setFocused(true)}
      onBlur={() => setFocused(false)}
    />
  );
}
