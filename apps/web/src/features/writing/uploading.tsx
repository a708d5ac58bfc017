import { Progress } from '@mantine/core';
import { notifications } from '@mantine/notifications';
import { callTool } from '../../api/index.ts';
import { upload } from '../../api/upload.ts';
import { randomKey } from '../../api/writes.ts';
import { toast, toastError } from '../../ui/index.ts';
import { namedWork } from './work.ts';

/** A screenshot is over before anyone could read about it. */
const UNSEEN_MS = 400;

type Sending = Parameters<typeof upload>[3];

/** Shows a slow upload, which closing cancels. It gives undefined if it has failed, and says why. */
export async function showingProgress<Result>(file: File, send: (sending: Sending) => Promise<Result>) {
  const [id, cancel] = [randomKey(), new AbortController()];
  const note = (sent: number) => ({
    id,
    title: `Uploading ${file.name}`,
    message: <Progress mt={6} size="sm" aria-label="Sent" value={100 * sent} />,
  });
  const closing = { closeButtonProps: { 'aria-label': 'Cancel the upload' }, onClose: () => cancel.abort() };
  const timer = setTimeout(() => notifications.show({ ...note(0), ...closing, autoClose: false }), UNSEEN_MS);
  try {
    return await send({
      file,
      signal: cancel.signal,
      onProgress: (sent) => notifications.update(note(sent)),
    });
  } catch (error) {
    if (!cancel.signal.aborted) toastError(error);
    return undefined;
  } finally {
    clearTimeout(timer);
    notifications.hide(id);
  }
}

/** Attaches files to a task or a story, one after another, and gives those that arrived. */
export async function attachFiles(workId: string, files: readonly File[]) {
  const attached = [];
  for (const file of files) {
    const attachment = await showingProgress(file, (sending) =>
      upload('scrum-board', 'add-attachment', namedWork(workId), sending),
    );
    if (attachment) attached.push(attachment);
  }
  return attached;
}

/** The same where no text shows that it has worked. */
export async function attachAndTell(workId: string, files: readonly File[]): Promise<void> {
  const attached = await attachFiles(workId, files);
  const [first, ...others] = attached;
  if (!first) return;
  toast({
    message: `Attached ${others.length > 0 ? `${attached.length} files` : first.name} to ${workId}`,
    undo: () =>
      Promise.all(
        attached.map(({ id }) => callTool('scrum-board', 'delete-attachment', { attachmentId: id })),
      ),
  });
}
