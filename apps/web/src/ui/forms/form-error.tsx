import { Button } from '@mantine/core';
import { useState } from 'react';
import { ApiError, inWords } from '../../api/errors.ts';
import { Notice } from '../messages/notice.tsx';
import type { Clash } from './use-form.ts';

/**
 * Why a form's write was refused. Shows nothing until it is. The input whose `data-field` names the
 * argument at fault is marked and takes the focus, and its label begins the message.
 */
export function FormError({ error }: { error: Error | null }) {
  if (!error) return null;
  if (!(error instanceof ApiError && error.field)) return <Notice tone="danger">{error.message}</Notice>;
  return <FieldError key={error.traceId} field={error.field} error={error} />;
}

function FieldError({ field, error }: { field: string; error: ApiError }) {
  const { anchor, label } = useField(field, (input) => {
    const unmark = () => input.setAttribute('aria-invalid', 'false');
    input.setAttribute('aria-invalid', 'true');
    input.addEventListener('input', unmark, { once: true });
    input.focus();
    return unmark;
  });
  return (
    <div ref={anchor}>
      <Notice tone="danger">{label ? `${label}: ${error.reason}` : error.message}</Notice>
    </div>
  );
}

/** A field that a colleague has changed too. Saving keeps the person's own. */
export function ClashNotice({ field, theirs, takeTheirs }: Clash) {
  const { anchor, label = inWords(field) } = useField(field);
  const action = (
    <Button size="compact-xs" variant="default" onClick={takeTheirs}>
      Use theirs
    </Button>
  );
  const change = typeof theirs === 'string' && theirs !== '' ? ` to “${theirs}”` : '';
  return (
    <div ref={anchor}>
      <Notice tone="warning" action={action}>
        Someone else changed {label}
        {change} meanwhile. Saving replaces that with yours.
      </Notice>
    </div>
  );
}

/** Finds an argument's input in the form around `anchor`. */
function useField(field: string, onFound?: (input: HTMLInputElement) => () => void) {
  const [label, setLabel] = useState<string>();
  const [anchor] = useState(() => (element: HTMLElement | null) => {
    const argument = field.replace(/\W.*/, '');
    const input = element?.closest('form')?.querySelector<HTMLInputElement>(`[data-field~="${argument}"]`);
    if (!input) return undefined;
    setLabel(input.labels?.[0]?.textContent.replace(/\s*\*$/, '') ?? input.ariaLabel ?? undefined);
    return onFound?.(input);
  });
  return { anchor, label };
}
