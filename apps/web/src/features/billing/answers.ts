import type { ToolInput, ToolOutput } from '../../api/index.ts';

export type Statement = ToolOutput<'project-economics', 'get-statement'>;
export type Preview = ToolOutput<'project-economics', 'preview-statement'>;
export type Scope = ToolInput<'project-economics', 'preview-statement'>;
export type Line = Preview['lines'][number];
export type Item = ToolOutput<'project-economics', 'list-statement-items'>['items'][number];

export function formatHours(hours: number): string {
  return hours.toLocaleString(undefined, { minimumFractionDigits: 2, maximumFractionDigits: 2 });
}

/** The options of a dialog's write, which closes it. */
export function closing(form: { clear: () => void }, onClose: () => void) {
  return {
    inlineError: true,
    onSuccess() {
      form.clear();
      onClose();
    },
  };
}
