import { ActionIcon } from '@mantine/core';
import { X } from 'lucide-react';
import { useIsMember } from '../../../api/index.ts';
import { ForMembers, WebLink } from '../../../ui/index.ts';
import { PanelSection } from '../../../ui/layout/side-panel.tsx';
import { QuickAdd } from '../work/quick-add.tsx';
import { useEditTask } from '../work/writes.ts';
import classes from './panel.module.css';

export function Links({ taskId, links }: { taskId: string; links: string[] }) {
  const { mutate, mutateAsync } = useEditTask();
  const add = (link: string) => mutateAsync({ taskId, addLinks: [link] });
  const remove = (link: string) => mutate({ taskId, removeLinks: [link] });
  if (!useIsMember() && links.length === 0) return null;
  return (
    <PanelSection title="Links">
      {links.map((link) => (
        <div key={link} className={classes.line}>
          <WebLink link={link} />
          <ForMembers>
            <ActionIcon size={24} aria-label={`Remove ${link}`} onClick={() => remove(link)}>
              <X size={13} />
            </ActionIcon>
          </ForMembers>
        </div>
      ))}
      <QuickAdd
        name={`link on ${taskId}`}
        label="Add a link"
        placeholder="Add a link"
        maxLength={2_000}
        onAdd={add}
      />
    </PanelSection>
  );
}
