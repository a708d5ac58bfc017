import { isPicture } from '@tutti/events/files';
import { type ClipboardEvent, type DragEvent, useState } from 'react';
import { attachFiles } from './uploading.tsx';
import { isWork, pastedFiles } from './work.ts';

/** Lets a text box take files: they are attached to a task or story, and linked where the caret is. */
export function useFileBox(workId: string | undefined) {
  const [uploads, setUploads] = useState(0);

  async function attachInto(box: HTMLTextAreaElement, files: readonly File[]): Promise<void> {
    if (!workId) return;
    box.focus();
    setUploads((count) => count + 1);
    const attached = await attachFiles(workId, files);
    setUploads((count) => count - 1);
    if (attached.length === 0 || !box.isConnected) return;

    const links = attached.map(
      ({ name, url, mimeType }) =>
        `${isPicture(mimeType) ? '!' : ''}[${name.replaceAll(/[[\]*`<]/g, '\\$&')}](${url})\n`,
    );
    const at = box.selectionEnd;
    const lead = at > 0 && box.value[at - 1] !== '\n' ? '\n' : '';
    box.setRangeText(lead + links.join(''), at, at, 'end');
    box.dispatchEvent(new Event('input', { bubbles: true }));
  }

  function take(
    event: ClipboardEvent<HTMLTextAreaElement> | DragEvent<HTMLTextAreaElement>,
    files: File[],
  ): void {
    if (files.length === 0 || event.currentTarget.readOnly || !workId || !isWork(workId)) return;
    event.preventDefault();
    void attachInto(event.currentTarget, files);
  }

  return {
    isUploading: uploads > 0,
    attachInto,
    handlers: {
      onPaste: (event: ClipboardEvent<HTMLTextAreaElement>) => take(event, pastedFiles(event.clipboardData)),
      onDrop: (event: DragEvent<HTMLTextAreaElement>) => take(event, [...event.dataTransfer.files]),
    },
  };
}
