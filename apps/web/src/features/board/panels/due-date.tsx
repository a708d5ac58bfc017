import { TextInput } from '@mantine/core';
import { useRef, useState } from 'react';
import { toastError } from '../../../ui/index.ts';
import { QUIET } from './parts.tsx';

/** A date field reports every date on the way to the one meant. So typing is saved on leaving or Enter, and only a picked day at once. */
export function DueDate({
  value,
  onChange,
}: {
  value: string | null;
  onChange: (day: string | null) => void;
}) {
  const [typed, setTyped] = useState<string>();
  const isTyping = useRef(false);

  function save(field: HTMLInputElement): void {
    if (!field.validity.valid)
      toastError('The due date was not saved: it must be a whole date, from 1970 to 2199.');
    else if ((field.value || null) !== value) onChange(field.value || null);
    setTyped(undefined);
  }

  return (
    <TextInput
      {...QUIET}
      type="date"
      aria-label="Due"
      min="1970-01-01"
      max="2199-12-31"
      data-empty={!(typed ?? value) || undefined}
      value={typed ?? value ?? ''}
      onPointerDown={() => {
        isTyping.current = false;
      }}
      onKeyDown={({ key, currentTarget }) => {
        isTyping.current = true;
        if (key === 'Enter' && typed !== undefined) save(currentTarget);
      }}
      onChange={({ currentTarget }) =>
        isTyping.current ? setTyped(currentTarget.value) : save(currentTarget)
      }
      onBlur={({ currentTarget }) => typed !== undefined && save(currentTarget)}
    />
  );
}
