import { ActionIcon } from '@mantine/core';
import { Pencil } from 'lucide-react';
import { type MouseEvent, useState } from 'react';
import { useIsMember } from '../../api/index.ts';
import { TextEditor, type TextEditorProps } from '../board/panels/editable-text.tsx';
import { type SavedText, useTextEdit } from '../board/panels/use-text-edit.ts';
import { LinkedProse } from './prose.tsx';
import { useFileBox } from './use-file-box.ts';
import { useTick } from './use-tick.ts';
import classes from './writing.module.css';

interface EditableProseProps extends Omit<TextEditorProps, 'edit' | 'value' | 'onFocus' | 'onLeave'> {
  /** The task, story, epic or comment that has the text. */
  id: string;
  projectId: string;
  /** What takes the files that are pasted into it. */
  workId: string;
  saved: SavedText;
  /** Any member may still tick its checklist. */
  isAnothers?: boolean;
}

/** Markdown that is read as such, and gives way to its source at a click. */
export function EditableProse({ id, projectId, workId, saved, isAnothers, ...box }: EditableProseProps) {
  const isMember = useIsMember();
  const edit = useTextEdit(saved);
  const tick = useTick(id);
  const files = useFileBox(workId);
  const [isOpen, setIsOpen] = useState(false);
  const mayEdit = isMember && !isAnothers;

  if (mayEdit && (isOpen || files.isUploading || edit.isUnsaved || edit.text === '')) {
    return (
      <TextEditor
        {...box}
        {...files.handlers}
        edit={edit}
        value={saved.value}
        autoFocus={isOpen}
        onFocus={() => setIsOpen(true)}
        onLeave={() => setIsOpen(false)}
      />
    );
  }
  if (edit.text === '') return null;

  const openUnlessUsed = ({ target }: MouseEvent) => {
    const isOnControl = target instanceof Element && target.closest('a, button, input');
    if (mayEdit && !isOnControl && getSelection()?.isCollapsed) setIsOpen(true);
  };
  return (
    <div
      role="presentation"
      className={classes.read}
      data-may-edit={mayEdit || undefined}
      onClick={openUnlessUsed}
    >
      <LinkedProse text={edit.text} projectId={projectId} onTick={isMember ? tick : undefined} />
      {mayEdit && (
        <ActionIcon
          size={24}
          aria-label={`Edit ${box['aria-label']?.toLowerCase()}`}
          onClick={() => setIsOpen(true)}
        >
          <Pencil size={13} />
        </ActionIcon>
      )}
    </div>
  );
}
