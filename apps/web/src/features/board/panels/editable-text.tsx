import { Button, Group, Textarea, type TextareaProps } from '@mantine/core';
import { type FocusEvent, type KeyboardEvent, useState } from 'react';
import { useIsMember } from '../../../api/index.ts';
import { MentionBox } from '../../../ui/mentions/mention-box.tsx';
import classes from './panel.module.css';
import { type SavedText, useTextEdit } from './use-text-edit.ts';

interface BoxProps
  extends Pick<
    TextareaProps,
    | 'aria-label'
    | 'placeholder'
    | 'classNames'
    | 'maxLength'
    | 'inputMode'
    | 'autoFocus'
    | 'onPaste'
    | 'onDrop'
  > {
  /** Enter saves rather than starting a line, and Escape drops the edit. */
  oneLine?: boolean;
}

/** Text that is edited where it stands. Leaving it saves. Until that has worked, it is kept. */
export function EditableText({ name, value, check, latest, onSave, ...box }: BoxProps & SavedText) {
  return <TextEditor {...box} value={value} edit={useTextEdit({ name, value, check, latest, onSave })} />;
}

export interface TextEditorProps extends BoxProps {
  edit: ReturnType<typeof useTextEdit>;
  /** The saved text. */
  value: string;
  onFocus?: () => void;
  /** The person is done with it, and has not just turned to another window. */
  onLeave?: () => void;
}

export function TextEditor({ edit, value, oneLine, onFocus, onLeave, ...props }: TextEditorProps) {
  const isMember = useIsMember();
  const [hasFocus, setHasFocus] = useState(false);
  const Box = oneLine ? Textarea : MentionBox;

  function onKeyDown(event: KeyboardEvent<HTMLTextAreaElement>): void {
    if (event.nativeEvent.isComposing) return;
    if (event.key === 'Escape' && oneLine && edit.isUnsaved) edit.discard();
    else if (event.key === 'Escape') event.currentTarget.blur();
    else if (event.key === 'Enter' && (oneLine || event.metaKey || event.ctrlKey)) {
      event.preventDefault();
      edit.save();
      onLeave?.();
    }
  }

  function onBlur({ currentTarget, relatedTarget }: FocusEvent): void {
    setHasFocus(false);
    if (!currentTarget.closest('[data-editable]')?.contains(relatedTarget)) edit.save();
    if (document.activeElement !== currentTarget) onLeave?.();
  }

  function enter({ currentTarget: box }: FocusEvent<HTMLTextAreaElement>): void {
    setHasFocus(true);
    // A box that has just taken the place of its text has its caret at the start.
    if (props.autoFocus && box.selectionEnd === 0) box.setSelectionRange(box.value.length, box.value.length);
    onFocus?.();
  }

  return (
    <div data-editable>
      <Box
        {...props}
        readOnly={!isMember}
        placeholder={isMember ? props.placeholder : undefined}
        autosize
        variant="unstyled"
        dir="auto"
        value={edit.text}
        error={edit.fault}
        onChange={(event) => edit.type(event.currentTarget.value)}
        onFocus={enter}
        onBlur={onBlur}
        onKeyDown={onKeyDown}
      />
      {edit.clashes ? (
        <div className={classes.unsaved} role="alert">
          <p>Someone else changed this meanwhile{value ? ', to:' : ', and left it empty.'}</p>
          {value && <blockquote dir="auto">{value}</blockquote>}
          <Group gap={6}>
            {!oneLine && value && (
              <Choice onClick={() => edit.replaceWith(`${value}\n\n${edit.text}`)}>Keep both</Choice>
            )}
            <Choice onClick={() => edit.replaceWith(edit.text)}>Keep mine</Choice>
            <Choice onClick={edit.discard}>Keep theirs</Choice>
          </Group>
        </div>
      ) : (
        edit.isUnsaved &&
        !hasFocus && (
          <Group gap={6} className={classes.unsaved}>
            <p>Not saved yet.</p>
            <Choice onClick={edit.save}>Save</Choice>
            <Choice onClick={edit.discard}>Discard</Choice>
          </Group>
        )
      )}
    </div>
  );
}

function Choice(props: { onClick: () => void; children: string }) {
  return <Button size="compact-xs" variant="default" {...props} />;
}
