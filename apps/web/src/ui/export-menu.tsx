import { Button, type ButtonProps, Menu } from '@mantine/core';
import { useMutation } from '@tanstack/react-query';
import type { Exported, FileType } from '@tutti/transfer/model';
import { Download } from 'lucide-react';
import type { ComponentProps } from 'react';
import { send, urlOf } from '../api/http.ts';
import { toastError } from './messages/toast.tsx';

type Filter = Partial<Record<'projectName' | 'userId' | 'startDate' | 'endDate', string | undefined>>;

export function downloadExport(what: Exported, type: FileType, filter: Filter): Promise<void> {
  const name = [what, filter.startDate, filter.endDate].filter(Boolean).join('_');
  return download(urlOf('/api/exports/:what.:type', { what, type, ...filter }), `${name}.${type}`);
}

/** Fetched rather than linked to, so that a refusal is shown and not saved as a file. */
export async function download(url: string, name: string): Promise<void> {
  const response = await send(url);
  const link = document.createElement('a');
  link.href = URL.createObjectURL(await response.blob());
  link.download = name;
  link.click();
  setTimeout(() => URL.revokeObjectURL(link.href), 60_000);
}

export const FILE_TYPES = [
  { value: 'csv', label: 'CSV' },
  { value: 'xlsx', label: 'Excel (XLSX)' },
] satisfies { value: FileType; label: string }[];

export function ExportButton(props: ButtonProps & ComponentProps<'button'>) {
  return (
    <Button size="xs" variant="default" leftSection={<Download size={14} />} {...props}>
      Export
    </Button>
  );
}

interface ExportMenuProps {
  what: Exported;
  filter: Filter;
  /** What the file will hold, in words. */
  scope: string;
}

export function ExportMenu({ what, filter, scope }: ExportMenuProps) {
  return <FileMenu scope={scope} save={(type) => downloadExport(what, type, filter)} />;
}

export function FileMenu({ scope, save }: { scope: string; save: (type: FileType) => Promise<void> }) {
  const { mutate, isPending } = useMutation({
    mutationFn: save,
    onError: toastError,
  });
  return (
    <Menu position="bottom-end">
      <Menu.Target>
        <ExportButton loading={isPending} />
      </Menu.Target>
      <Menu.Dropdown>
        <Menu.Label>{scope}</Menu.Label>
        {FILE_TYPES.map(({ value, label }) => (
          <Menu.Item key={value} onClick={() => mutate(value)}>
            {label}
          </Menu.Item>
        ))}
      </Menu.Dropdown>
    </Menu>
  );
}
