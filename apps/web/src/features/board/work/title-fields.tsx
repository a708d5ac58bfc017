import { Textarea, TextInput } from '@mantine/core';
import type { Ref } from 'react';
import type { TextProps } from '../../../ui/forms/use-form.ts';

interface TitleFieldsProps {
  form: { text: (field: 'title' | 'description') => TextProps };
  titleRef?: Ref<HTMLInputElement>;
}

/** How the dialogs for a new story and a new task begin. */
export function TitleFields({ form, titleRef }: TitleFieldsProps) {
  return (
    <>
      <TextInput
        ref={titleRef}
        label="Title"
        required
        withAsterisk={false}
        data-autofocus
        maxLength={200}
        dir="auto"
        {...form.text('title')}
      />
      <Textarea label="Description" autosize minRows={2} dir="auto" {...form.text('description')} />
    </>
  );
}
