import { chooseFile } from '../features/import/chosen-file.ts';
import { attachAndTell } from '../features/writing/uploading.tsx';

const NO_TABLE = /^(image|video|audio)\/|\/pdf$/;

/** On work they are attached. Elsewhere, what could be an export goes to the Import page. */
export async function takeDropped(
  { files, workId }: { files: File[]; workId: string | undefined },
  onImport?: () => Promise<void>,
): Promise<void> {
  const [file] = files;
  if (!file) return;
  if (workId) return attachAndTell(workId, files);
  if (!onImport || (NO_TABLE.test(file.type) && location.pathname !== '/import'))
    throw new Error(`To attach ${file.name}, drop it on a task or a story.`);
  chooseFile(file);
  await onImport();
}
