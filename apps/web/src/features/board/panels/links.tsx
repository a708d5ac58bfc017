import { ActionIcon, Anchor } from '@mantine/core';
import { ExternalLink, FileText, X } from 'lucide-react';
import { PanelSection } from '../../../ui/layout/side-panel.tsx';
import { QuickAdd } from '../work/quick-add.tsx';
import { useEditTask } from '../work/writes.ts';
import classes from './panel.module.css';

/** Anything else, such as a file's path or a `javascript:` address, stays text. */
const WEB_ADDRESS = /^https?:\/\//i;

export function Links({ taskId, links }: { taskId: string; links: string[] }) {
  const { mutate, mutateAsync } = useEditTask();
  const add = (link: string) => mutateAsync({ taskId, addLinks: [link] });
  const remove = (link: string) => mutate({ taskId, removeLinks: [link] });
  return (
    <PanelSection title="Links">
      {links.map((link) => (
        <div key={link} className={classes.line}>
          {WEB_ADDRESS.test(link) ? <ExternalLink size={14} /> : <FileText size={14} />}
          <span className={classes.cut} title={link}>
            {WEB_ADDRESS.test(link) ? (
              <Anchor href={link} target="_blank" rel="noreferrer">
                {link.replace(WEB_ADDRESS, '')}
              </Anchor>
            ) : (
              link
            )}
          </span>
          <ActionIcon size={24} aria-label={`Remove ${link}`} onClick={() => remove(link)}>
            <X size={13} />
          </ActionIcon>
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
