import { TextInput } from '@mantine/core';
import { useState } from 'react';
import { FormDialog, Notice } from '../../../ui/index.ts';
import type { Call } from '../connection/use-calls.ts';
import { argumentsToKeep } from './history.ts';

interface SaveDialogProps {
  call: Call;
  onSave: (title: string) => void;
  onClose: () => void;
}

export function SaveDialog({ call: { offer, args }, onSave, onClose }: SaveDialogProps) {
  const [title, setTitle] = useState('');
  const kept = argumentsToKeep(offer, args).args;
  const leftOut = Object.keys(args).filter((name) => !Object.hasOwn(kept, name));
  return (
    <FormDialog
      title="Save this call"
      submitLabel="Save"
      size="sm"
      onClose={onClose}
      onSubmit={() => {
        onSave(title.trim() || offer.label);
        onClose();
      }}
    >
      <TextInput
        data-autofocus
        label="Name"
        placeholder={offer.label}
        maxLength={100}
        value={title}
        onChange={({ currentTarget }) => setTitle(currentTarget.value)}
      />
      {leftOut.length > 0 && (
        <Notice tone="warning">Not saved, as secret, unknown or too long: {leftOut.join(', ')}.</Notice>
      )}
    </FormDialog>
  );
}
