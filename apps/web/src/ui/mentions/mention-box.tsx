import { Textarea, type TextareaProps } from '@mantine/core';
import { lazy, type Ref, Suspense, type SyntheticEvent, useState } from 'react';
import type { Typing } from './handle-list.tsx';

// Without its list, it is still a text box.
const HandleList = lazy(() => import('./handle-list.tsx').catch(() => ({ default: () => null })));

const BEFORE_CARET = /(?<![\p{L}\p{N}@`])@([\p{L}\p{N}._-]{0,40})$/u;

/** A `Textarea` that completes `@handle` with those who see a project, by default the selected one. */
export function MentionBox({
  projectId,
  onSelect,
  onBlur,
  ...props
}: TextareaProps & { projectId?: string; ref?: Ref<HTMLTextAreaElement> }) {
  const [typing, setTyping] = useState<Typing>();
  const [dismissedAt, setDismissedAt] = useState<number>();

  function look({ currentTarget: box }: SyntheticEvent<HTMLTextAreaElement>): void {
    const match = box.readOnly ? null : BEFORE_CARET.exec(box.value.slice(0, box.selectionStart));
    setTyping(match ? { box, start: match.index, query: match[1] ?? '' } : undefined);
    if (!match) setDismissedAt(undefined);
  }

  return (
    <>
      <Textarea
        {...props}
        onInput={look}
        onSelect={(event) => {
          look(event);
          onSelect?.(event);
        }}
        onBlur={(event) => {
          setTyping(undefined);
          onBlur?.(event);
        }}
      />
      {typing && typing.start !== dismissedAt && props.value !== '' && (
        <Suspense>
          <HandleList {...typing} projectId={projectId} onDismiss={() => setDismissedAt(typing.start)} />
        </Suspense>
      )}
    </>
  );
}
