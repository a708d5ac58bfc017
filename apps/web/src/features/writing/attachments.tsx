import { ActionIcon, Button, FileButton } from '@mantine/core';
import { isPicture } from '@tutti/events/files';
import { File as FileIcon, Paperclip, X } from 'lucide-react';
import { useRef } from 'react';
import { useIsAdmin, useIsMember, useMe, useToolMutation } from '../../api/index.ts';
import { formatNumber } from '../../ui/index.ts';
import { PanelSection } from '../../ui/layout/side-panel.tsx';
import type { TaskDetails } from '../board/work/types.ts';
import { deletedWithUndo } from '../board/work/writes.ts';
import { attachAndTell } from './uploading.tsx';
import classes from './writing.module.css';

const formatSize = (bytes: number) =>
  bytes < 2 ** 20
    ? `${formatNumber(Math.ceil(bytes / 2 ** 10))} kB`
    : `${formatNumber(bytes / 2 ** 20, 1)} MB`;

export function Attachments({
  workId,
  attachments,
}: {
  workId: string;
  attachments: TaskDetails['attachments'];
}) {
  const [me, isMember, isAdmin] = [useMe().person.id, useIsMember(), useIsAdmin()];
  const forgetChoice = useRef<() => void>(null);
  const remove = useToolMutation('scrum-board', 'delete-attachment', {
    optimistic({ attachmentId }, cache) {
      const without = <Work extends { attachments: { id: string }[] }>(work: Work) => ({
        ...work,
        attachments: work.attachments.filter(({ id }) => id !== attachmentId),
      });
      cache.update('scrum-board', 'get-task', without);
      cache.update('scrum-board', 'get-story', without);
    },
    toast: (attachment) => deletedWithUndo(attachment, 'the attachment'),
  });
  const choose = (files: File[]) => {
    void attachAndTell(workId, files);
    forgetChoice.current?.();
  };
  if (!isMember && attachments.length === 0) return null;

  return (
    <PanelSection title="Attachments">
      {attachments.map(({ id, name, url, mimeType, size, actor }) => (
        <div key={id} className={classes.attachment}>
          <a href={url} target="_blank" rel="noreferrer" title={name}>
            <span className={classes.thumbnail}>
              {isPicture(mimeType) ? <img src={url} alt="" loading="lazy" /> : <FileIcon size={14} />}
            </span>
            <bdi>{name}</bdi>
            <small>{formatSize(size)}</small>
          </a>
          {isMember && (isAdmin || actor.id === me) && (
            <ActionIcon
              size={24}
              aria-label={`Delete ${name}`}
              onClick={() => remove.mutate({ attachmentId: id })}
            >
              <X size={13} />
            </ActionIcon>
          )}
        </div>
      ))}
      {isMember && (
        <FileButton multiple resetRef={forgetChoice} onChange={choose}>
          {(props) => (
            <Button
              {...props}
              className={classes.attach}
              size="compact-sm"
              variant="subtle"
              color="gray"
              leftSection={<Paperclip size={13} />}
            >
              Attach, paste or drop a file
            </Button>
          )}
        </FileButton>
      )}
    </PanelSection>
  );
}
