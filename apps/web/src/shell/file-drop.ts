import { useWindowEvent } from '@mantine/hooks';
import { useNavigate } from '@tanstack/react-router';
import { useIsAdmin, useIsMember } from '../api/index.ts';
import { pastedFiles } from '../features/writing/work.ts';
import { toastError } from '../ui/index.ts';

const load = () => import('./dropped-files.ts');

/** A card, a row or a panel names its task or story in `data-work`. */
const workAt = (target: EventTarget | null) =>
  target instanceof Element ? target.closest<HTMLElement>('[data-work^=TASK-], [data-work^=STORY-]') : null;

/** Takes the files that are dropped or pasted anywhere, unless an editor has taken them. */
export function useFileDrop(): void {
  const [isMember, isAdmin, navigate] = [useIsMember(), useIsAdmin(), useNavigate()];
  const hasFiles = ({ dataTransfer, defaultPrevented }: DragEvent) =>
    !defaultPrevented && dataTransfer?.types.includes('Files');
  const mark = (work: HTMLElement | null) => {
    document.querySelector('[data-dropping]')?.removeAttribute('data-dropping');
    if (isMember) work?.setAttribute('data-dropping', '');
  };

  useWindowEvent('dragover', (event) => {
    if (!hasFiles(event)) return;
    event.preventDefault();
    mark(workAt(event.target));
  });
  useWindowEvent('dragleave', () => mark(null));
  useWindowEvent('drop', (event) => {
    mark(null);
    if (!hasFiles(event)) return;
    event.preventDefault();
    const drop = {
      files: [...(event.dataTransfer?.files ?? [])],
      workId: workAt(event.target)?.dataset.work,
    };
    const onImport = isAdmin ? () => navigate({ to: '/import' }) : undefined;
    load()
      .then(({ takeDropped }) => takeDropped(drop, onImport))
      .catch(toastError);
  });
  useWindowEvent('paste', ({ clipboardData, target, defaultPrevented }) => {
    const workId = (
      workAt(target) ??
      workAt(document.activeElement) ??
      workAt(document.querySelector('aside[data-work]'))
    )?.dataset.work;
    const files = pastedFiles(clipboardData);
    if (isMember && workId && files.length > 0 && !defaultPrevented)
      load()
        .then(({ takeDropped }) => takeDropped({ files, workId }))
        .catch(toastError);
  });
}
