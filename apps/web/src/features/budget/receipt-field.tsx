import {
  ActionIcon,
  CloseButton,
  FileButton,
  Group,
  Input,
  TextInput,
  type TextInputProps,
} from '@mantine/core';
import { fileBehind } from '@tutti/events/files';
import { Paperclip } from 'lucide-react';
import type { DragEvent } from 'react';
import { WebLink } from '../../ui/index.ts';
import { pastedFiles } from '../writing/work.ts';

interface ReceiptFieldProps extends Omit<TextInputProps, 'value'> {
  value: string;
  /** It is sent once the cost is saved. */
  chosen: File | null;
  onChoose: (file: File | null) => void;
  onClear: () => void;
}

/** A file, or words that say where one is. */
export function ReceiptField({ chosen, onChoose, onClear, ...text }: ReceiptFieldProps) {
  if (chosen || fileBehind(text.value)) {
    return (
      <Input.Wrapper label="Receipt" labelElement="div">
        <Group gap={6} wrap="nowrap" justify="space-between" h={32}>
          <WebLink link={chosen?.name ?? text.value} />
          <CloseButton
            aria-label="Remove the receipt"
            onClick={() => (chosen ? onChoose(null) : onClear())}
          />
        </Group>
      </Input.Wrapper>
    );
  }

  const take = (event: Pick<DragEvent, 'preventDefault'>, file: File | undefined) => {
    if (!file) return;
    event.preventDefault();
    onChoose(file);
  };
  return (
    <TextInput
      {...text}
      label="Receipt"
      placeholder="A file, a link, or where it is filed"
      maxLength={2_000}
      onPaste={(event) => take(event, pastedFiles(event.clipboardData)[0])}
      onDrop={(event) => take(event, event.dataTransfer.files[0])}
      rightSection={
        <FileButton onChange={onChoose}>
          {(props) => (
            <ActionIcon {...props} size={24} aria-label="Choose a file">
              <Paperclip size={14} />
            </ActionIcon>
          )}
        </FileButton>
      }
    />
  );
}
