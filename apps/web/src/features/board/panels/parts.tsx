import { Button } from '@mantine/core';
import { Trash2 } from 'lucide-react';
import type { ReactNode } from 'react';
import { useIsMember } from '../../../api/index.ts';
import { EditableProse } from '../../writing/editable-prose.tsx';
import { useOpenPanel } from '../work/view.ts';
import { EditableText } from './editable-text.tsx';
import classes from './panel.module.css';
import type { SavedText } from './use-text-edit.ts';

/** Makes a Mantine input look like plain text until it is pointed at. */
export const QUIET = { variant: 'unstyled', classNames: { input: classes.quiet } } as const;

interface Named {
  id: string;
  projectId: string;
  title: string;
  description: string;
  version: number;
}

interface TitleAndDescriptionProps {
  item: Named;
  read: () => Promise<Named>;
  onSave: (
    changes: Partial<Pick<Named, 'title' | 'description'>> & { expectedVersion?: number },
  ) => Promise<unknown>;
}

export function TitleAndDescription({ item, read, onSave }: TitleAndDescriptionProps) {
  const saved = (field: 'title' | 'description'): SavedText => ({
    name: `${item.id}'s ${field}`,
    value: item[field],
    latest: () => read().then((now) => ({ value: now[field], version: now.version })),
    onSave: (text, expectedVersion) => onSave({ [field]: text, expectedVersion }),
  });
  return (
    <div className={classes.flush}>
      <EditableText
        oneLine
        aria-label="Title"
        maxLength={200}
        classNames={{ input: `${classes.quiet} ${classes.title}` }}
        {...saved('title')}
        check={(title) => (title ? undefined : 'It needs a title.')}
      />
      <EditableProse
        {...QUIET}
        aria-label="Description"
        placeholder="Add a description"
        id={item.id}
        workId={item.id}
        projectId={item.projectId}
        saved={saved('description')}
      />
    </div>
  );
}

interface PropertyProps {
  name: string;
  /** What a viewer reads in place of the control. */
  text: ReactNode;
  children: ReactNode;
}

/** A row of the properties. Its control has an `aria-label` of its own. */
export function Property({ name, text, children }: PropertyProps) {
  return (
    <div className={classes.property}>
      <span>{name}</span>
      {useIsMember() ? (
        children
      ) : (
        <div className={classes.value} dir="auto">
          {text || <span className={classes.muted}>None</span>}
        </div>
      )}
    </div>
  );
}

export function DeleteButton({ children, onDelete }: { children: string; onDelete: () => void }) {
  const openPanel = useOpenPanel();
  const remove = () => {
    onDelete();
    openPanel({});
  };
  if (!useIsMember()) return null;
  return (
    <div className={classes.footer}>
      <Button size="xs" variant="default" leftSection={<Trash2 size={13} />} onClick={remove}>
        {children}
      </Button>
    </div>
  );
}
